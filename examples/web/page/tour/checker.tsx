// Validates a pasted board as it is typed.

import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Board } from "../board/board";

import { Notices, Status } from "../controls/status";
import { Unfinished } from "../controls/unfinished";
import { useJob } from "../engine/use-job";
import { SavePicture } from "./picture";
import { type Choice, ShapeAndPiece } from "./shape-and-piece";
import { decoration, OutcomeStatus, wordsOf } from "./verdict";

const EXAMPLE = " 1  4  7 10\n12  9  2  5\n 3  6 11  8";

const FOR_THE_EXAMPLE: Choice = { piece: "knight", shape: "rectangle" };
const REFUSAL = "Not a tour";

export function Checker(): VNode {
  const [{ piece, shape }, setChoice] = useState(FOR_THE_EXAMPLE);
  const [text, setText] = useState("");
  const [blanks, setBlanks] = useState("");
  const [holes, setHoles] = useState("");
  const [state, job] = useJob("check");
  useLayoutEffect(() => {
    if (text.trim() === "") job.reset();
    else job.start([text, piece, shape, blanks, holes]);
  }, [job, text, piece, shape, blanks, holes]);
  const tryTheExample = (): void => {
    setText(EXAMPLE);
    setChoice(FOR_THE_EXAMPLE);
    setBlanks("");
    setHoles("");
  };

  const verdict = state.is === "done" ? state.value : undefined;
  // The drawing stays up between one key press and its answer, and so does not flicker.
  const drawn = useRef(verdict);
  if (state.is !== "running") drawn.current = verdict;
  const board = useRef<SVGSVGElement>(null);
  const marksField = (label: string, value: string, set: (marks: string) => void): VNode => (
    <label class="field">
      <span>Mark for a {label}</span>
      <input
        value={value}
        placeholder={label === "blank" ? "such as 0" : "such as x"}
        autocapitalize="off"
        onInput={(event) => set(event.currentTarget.value)}
      />
    </label>
  );
  return (
    <>
      <div class="stage">
        {drawn.current?.scene ? (
          <Board
            element={board}
            label="Pasted board"
            look="tour"
            scene={drawn.current.scene}
            outline={shape === "hexagon" ? drawn.current.scene : undefined}
            isHex={piece === "hex"}
            {...decoration(drawn.current.outcome, drawn.current.scene)}
          />
        ) : (
          <div class="empty">
            {verdict ? "This board is too large to draw here." : "Your board will be drawn here."}
            {text === "" && (
              <button type="button" onClick={tryTheExample}>
                Try an example
              </button>
            )}
          </div>
        )}
      </div>
      <div class="side">
        <Notices>
          {state.is === "idle" && (
            <Status title="Is it a tour?">
              Paste a board, and its first fault will be marked.
            </Status>
          )}
          <Unfinished state={state} doing="Checking" failure="Not a board" onCancel={job.cancel} />
          {verdict && <OutcomeStatus outcome={verdict.outcome} refusal={REFUSAL} />}
        </Notices>
        <div class="panel">
          <label class="field">
            <span>A numbered board</span>
            <textarea
              value={text}
              rows={8}
              wrap="off"
              spellcheck={false}
              placeholder="Paste rows of numbers: spaced, CSV, from a spreadsheet, or nested lists."
              onInput={(event) => setText(event.currentTarget.value)}
            />
          </label>
          <div class="fields">
            <ShapeAndPiece value={{ piece, shape }} onChange={setChoice} />
            {marksField("blank", blanks, setBlanks)}
            {marksField("hole", holes, setHoles)}
          </div>
          <SavePicture
            board={board}
            caption={verdict?.scene ? wordsOf(verdict.outcome, REFUSAL) : undefined}
          />
        </div>
      </div>
    </>
  );
}
