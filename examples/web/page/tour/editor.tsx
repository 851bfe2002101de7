// A board with the tools to edit it, and its answer drawn on it.

import { type Square, sketch, type Verdict, wallPartners } from "gridtour";
import type { Ref, VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Board } from "../board/board";
import { Segments } from "../controls/choices";
import { cellAt, same } from "../squares";
import { counted } from "../words";
import { cleared, withEnd, withHole, withHoleAsAt, withWall } from "./edits";
import type { Editing } from "./use-question";
import { decoration } from "./verdict";

const TOOLS = { hole: "Hole", wall: "Wall", start: "Start", end: "End" };

const HELP = {
  hole: "Choose a square, or hold and drag across some, to cut them out or to put them back.",
  wall: "A wall forbids one move. Choose a square, and then a lit one.",
  start: "Choose the first square, or choose it again to free it.",
  end: "Choose the last square, or choose it again to free it.",
};

interface Props {
  editing: Editing;
  verdict?: Verdict;
  board: Ref<SVGSVGElement>;
}

export function Editor({ editing: { question, edit, undo }, verdict, board }: Props): VNode {
  const [tool, setTool] = useState<keyof typeof TOOLS>("hole");
  const [wallFrom, setWallFrom] = useState<Square | null>(null);
  useLayoutEffect(() => setWallFrom(null), [question, tool]);

  const { scene, outline, start, end, idleWalls } = useMemo(() => sketch(question), [question]);
  const partners = useMemo(
    () => (wallFrom ? wallPartners(question, wallFrom) : []),
    [question, wallFrom],
  );
  const tap = (square: Square): void => {
    if (tool === "hole") edit((now) => withHole(now, square));
    else if (tool !== "wall") edit((now) => withEnd(now, tool, square));
    else if (wallFrom && partners.some((partner) => same(partner, square))) {
      edit((now) => withWall(now, wallFrom, square));
    } else setWallFrom(same(square, wallFrom) || cellAt(scene, square) === "#" ? null : square);
  };
  const drag = (from: Square, to: Square, isFirst?: boolean): boolean => {
    edit((now) => withHoleAsAt(isFirst ? withHole(now, from) : now, to, from), isFirst === false);
    return true;
  };

  const { marks, closing } = verdict ? decoration(verdict.outcome, scene) : { marks: {} };
  const wallMarks = wallFrom ? { fault: [], current: [wallFrom], target: partners } : {};
  return (
    <div class="stage">
      <div class="toolbar">
        <Segments<keyof typeof TOOLS>
          label="Place"
          options={TOOLS}
          value={tool}
          onChange={setTool}
        />
        <div class="buttons">
          <button type="button" disabled={!undo} onClick={undo}>
            Undo
          </button>
          <button type="button" onClick={() => edit(cleared)}>
            Clear
          </button>
        </div>
      </div>
      <p class="help">{HELP[tool]}</p>
      <Board
        element={board}
        label="Board"
        look="tour"
        scene={verdict?.scene ?? scene}
        outline={outline}
        isHex={question.piece === "hex"}
        marks={{ start: [start], end: [end], given: [start, end], ...marks, ...wallMarks }}
        closing={closing}
        input={{ tap, drag: tool === "hole" ? drag : undefined }}
      />
      {idleWalls > 0 && (
        <p class="help">
          Not shown: {counted(idleWalls, "wall")} that this piece takes no notice of.
        </p>
      )}
    </div>
  );
}
