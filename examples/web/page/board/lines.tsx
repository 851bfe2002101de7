// What is drawn between squares: the line, the walls and the joined edges.

import type { Pair, Scene } from "gridtour";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { type Layout, type Point, pathOf } from "./layout";

interface Props {
  scene: Scene;
  layout: Layout;
  closing?: Pair;
  faults?: Pair[];
}

export function Lines({ scene, layout, closing, faults = [] }: Props): VNode {
  const clip = useId();
  const [topLeft, topRight, bottomRight, bottomLeft] = layout.corners();
  const sides = `M${topLeft}L${bottomLeft}M${topRight}L${bottomRight}`;
  const ends = `M${topLeft}L${topRight}M${bottomLeft}L${bottomRight}`;
  const moves = sideBySide([...scene.line, ...(closing ? [closing] : [])], layout);
  const walls = scene.walls.flatMap((wall) => layout.lines(wall));
  return (
    <g class="lines">
      {layout.wrapsCols && <path class="seam" d={layout.wrapsRows ? sides + ends : sides} />}
      <clipPath id={clip}>
        <polygon points={layout.corners().join(" ")} />
      </clipPath>
      <g clip-path={layout.wrapsCols ? `url(#${clip})` : undefined}>
        <path class="line" d={pathOf(moves.slice(0, scene.line.length).flat())} />
        {closing && <path class="closing" d={pathOf(moves.at(-1) ?? [])} />}
        {faults.length > 0 && (
          <path class="wrong" d={pathOf(faults.flatMap((link) => layout.lines(link)))} />
        )}
        <path class="barred" d={pathOf(walls.filter((wall) => !sharesASide(wall)))} />
        <path class="wall" d={pathOf(walls.map((wall) => barAcross(wall, layout)))} />
      </g>
    </g>
  );
}

/** The most that lies between two lines that join the same squares, and between the outermost. */
const GAP = 0.24;
const WIDEST = 0.48;

/** The lines of each move. Those between the same two squares are set apart. */
function sideBySide(moves: Pair[], layout: Layout): [Point, Point][][] {
  const keys = moves.map((move) => move.map(String).sort().join(" "));
  const counts = new Map<string, number>();
  const lanes = keys.map((key) => {
    counts.set(key, (counts.get(key) ?? 0) + 1);
    return (counts.get(key) ?? 1) - 1;
  });
  return moves.map((move, nth) => {
    const last = (counts.get(keys[nth] ?? "") ?? 1) - 1;
    const aside = last && Math.min(WIDEST, GAP * last) * ((lanes[nth] ?? 0) / last - 0.5);
    const sign = String(move[0]) < String(move[1]) ? 1 : -1;
    return layout.lines(move).map(([from, to]) => {
      const [x, y] = across([from, to], sign * aside);
      return [
        [from[0] + x, from[1] + y],
        [to[0] + x, to[1] + y],
      ];
    });
  });
}

/** A step of this length at a right angle to a line. */
function across([[x1, y1], [x2, y2]]: [Point, Point], by: number): Point {
  const scale = by / Math.hypot(x2 - x1, y2 - y1);
  return [(y1 - y2) * scale, (x2 - x1) * scale];
}

function sharesASide([[x1, y1], [x2, y2]]: [Point, Point]): boolean {
  return Math.hypot(x2 - x1, y2 - y1) < 1.1;
}

/** A wall runs along the side that two cells share. If they share none, it strikes the move out. */
function barAcross(wall: [Point, Point], layout: Layout): [Point, Point] {
  const [[x1, y1], [x2, y2]] = wall;
  const side = layout.isHex ? 1 / Math.sqrt(3) : 1;
  const [right, down] = across(wall, (sharesASide(wall) ? side : 0.3) / 2);
  const [x, y] = [(x1 + x2) / 2, (y1 + y2) / 2];
  return [
    [x - right, y - down],
    [x + right, y + down],
  ];
}
