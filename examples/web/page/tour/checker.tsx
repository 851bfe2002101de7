// Validates a pasted board as it is typed.

import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Board } from "../board/board";
import { PieceSelect } from "../controls/pieces";
import { Notices, Status } from "../controls/status";
import { Unfinished } from "../controls/unfinished";
import { useJob } from "../engine/use-job";
import { decoration, OutcomeStatus, SavePicture } from "./verdict";

const EXAMPLE = " 1  4  7 10\n12  9  2  5\n 3  6 11  8";

export function Checker(props: { piece: string; onPiece(piece: string): void }): VNode {
  const { piece, onPiece } = props;
  const [text, setText] = useState("");
  const [blanks, setBlanks] = useState("");
  const [holes, setHoles] = useState("");
  const [state, job] = useJob("check");
  useLayoutEffect(() => {
    if (text.trim() === "") job.reset();
    else job.start([text, piece, blanks, holes]);
  }, [job, text, piece, blanks, holes]);

  const verdict = state.is === "done" ? state.value : undefined;
  // The drawing stays up between one key press and its answer, and so does not flicker.
  const drawn = useRef(verdict);
  if (state.is !== "running") drawn.current = verdict;
  const marksField = (label: string, value: string, set: (marks: string) => void): VNode => (
    <label class="field">
      <span>
        Mark for a {label} <code>Marks::{label}</code>
      </span>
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
        {drawn.current?.drawing ? (
          <Board
            label="Pasted board"
            look="tour"
            scene={drawn.current.drawing.scene}
            isHex={piece === "hex"}
            {...decoration(drawn.current.outcome)}
          />
        ) : (
          <div class="empty">
            {verdict ? "This board is too large to draw here." : "Your board will be drawn here."}
            {text === "" && (
              <button type="button" onClick={() => setText(EXAMPLE)}>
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
          {verdict && <OutcomeStatus outcome={verdict.outcome} refusal="Not a tour" />}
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
          <PieceSelect value={piece} onChange={onPiece} />
          <div class="fields">
            {marksField("blank", blanks, setBlanks)}
            {marksField("hole", holes, setHoles)}
          </div>
          <SavePicture verdict={verdict} />
        </div>
      </div>
    </>
  );
}
