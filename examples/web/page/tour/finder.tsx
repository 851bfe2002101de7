// A board to edit, with a tour that follows each edit.

import { type Question, type Square, sketch, wallPartners } from "gridtour";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Board } from "../board/board";
import { Segments } from "../controls/choices";
import { Notices } from "../controls/status";
import { Unfinished } from "../controls/unfinished";
import { useJob } from "../engine/use-job";
import { cellAt, same } from "../squares";
import { Counter } from "./counter";
import { cleared, withEnd, withHole, withWall } from "./edits";
import { Settings } from "./settings";
import { decoration, OutcomeStatus, SavePicture } from "./verdict";

const TOOLS = { hole: "Hole", wall: "Wall", start: "Start", end: "End" };

const HELP = {
  hole: "Choose a square to cut it out, or to put it back.",
  wall: "A wall forbids one move. Choose a square, and then a lit one.",
  start: "Choose the first square, or choose it again to free it.",
  end: "Choose the last square, or choose it again to free it.",
};

interface Props {
  question: Question;
  onChange(question: Question): void;
}

export function Finder({ question, onChange }: Props): VNode {
  const [tool, setTool] = useState<keyof typeof TOOLS>("hole");
  const [wallFrom, setWallFrom] = useState<Square | null>(null);
  const [seed, setSeed] = useState(0);
  const [state, job] = useJob("find");
  useLayoutEffect(() => {
    setWallFrom(null);
    job.start([question, seed]);
  }, [job, question, seed]);

  const { scene, outline, start, end } = useMemo(() => sketch(question), [question]);
  const partners = useMemo(
    () => (wallFrom ? wallPartners(question, wallFrom) : []),
    [question, wallFrom],
  );
  const tap = (square: Square): void => {
    if (tool === "hole") onChange(withHole(question, square));
    else if (tool !== "wall") onChange(withEnd(question, tool, square));
    else if (wallFrom && partners.some((partner) => same(partner, square))) {
      onChange(withWall(question, wallFrom, square));
    } else setWallFrom(same(square, wallFrom) || cellAt(scene, square) === "#" ? null : square);
  };
  const chooseTool = (chosen: keyof typeof TOOLS): void => {
    setTool(chosen);
    setWallFrom(null);
  };

  const verdict = state.is === "done" ? state.value : undefined;
  const { marks, closing } = verdict ? decoration(verdict.outcome) : { marks: {} };
  const wallMarks = wallFrom ? { fault: [], current: [wallFrom], target: partners } : {};
  return (
    <>
      <div class="stage">
        <div class="toolbar">
          <Segments label="Place" options={TOOLS} value={tool} onChange={chooseTool} />
          <button type="button" onClick={() => onChange(cleared(question))}>
            Clear
          </button>
        </div>
        <p class="help">{HELP[tool]}</p>
        <Board
          label="Board"
          look="tour"
          scene={verdict?.drawing?.scene ?? scene}
          outline={outline}
          isHex={question.piece === "hex"}
          marks={{ start: [start], end: [end], given: [start, end], ...marks, ...wallMarks }}
          closing={closing}
          input={{ tap }}
        />
      </div>
      <div class="side">
        <Notices>
          <Unfinished state={state} doing="Searching" failure="No answer" onCancel={job.cancel} />
          {verdict && <OutcomeStatus outcome={verdict.outcome} refusal="There is no tour" />}
        </Notices>
        <div class="panel">
          <Settings question={question} onChange={onChange} />
          <div class="buttons">
            <button type="button" onClick={() => setSeed(seed + 1)}>
              Find another
            </button>
            <SavePicture verdict={verdict} />
          </div>
          <Counter question={question} />
        </div>
      </div>
    </>
  );
}
