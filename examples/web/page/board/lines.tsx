// What is drawn between squares: the line, the walls and the joined edges.

import type { Pair, Scene } from "gridtour";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { type Layout, type Point, pathOf } from "./layout";

interface Props {
  scene: Scene;
  layout: Layout;
  closing?: Pair;
}

export function Lines({ scene, layout, closing }: Props): VNode {
  const clip = useId();
  const [topLeft, topRight, bottomRight, bottomLeft] = layout.corners();
  const sides = `M${topLeft}L${bottomLeft}M${topRight}L${bottomRight}`;
  const ends = `M${topLeft}L${topRight}M${bottomLeft}L${bottomRight}`;
  const walls = scene.walls.flatMap((wall) => layout.lines(wall));
  return (
    <g class="lines">
      {layout.wrapsCols && <path class="seam" d={layout.wrapsRows ? sides + ends : sides} />}
      <clipPath id={clip}>
        <polygon points={layout.corners().join(" ")} />
      </clipPath>
      <g clip-path={layout.wrapsCols ? `url(#${clip})` : undefined}>
        <path class="line" d={pathOf(scene.line.flatMap((pair) => layout.lines(pair)))} />
        {closing && <path class="closing" d={pathOf(layout.lines(closing))} />}
        <path class="barred" d={pathOf(walls.filter((wall) => !sharesASide(wall)))} />
        <path class="wall" d={pathOf(walls.map((wall) => barAcross(wall, layout)))} />
      </g>
    </g>
  );
}

function sharesASide([[x1, y1], [x2, y2]]: [Point, Point]): boolean {
  return Math.hypot(x2 - x1, y2 - y1) < 1.1;
}

/** A wall runs along the side that two cells share. If they share none, it strikes the move out. */
function barAcross(wall: [Point, Point], layout: Layout): [Point, Point] {
  const [[x1, y1], [x2, y2]] = wall;
  const side = layout.isHex ? 1 / Math.sqrt(3) : 1;
  const scale = (sharesASide(wall) ? side : 0.3) / Math.hypot(x2 - x1, y2 - y1) / 2;
  const [x, y, across, down] = [(x1 + x2) / 2, (y1 + y2) / 2, (y1 - y2) * scale, (x2 - x1) * scale];
  return [
    [x - across, y - down],
    [x + across, y + down],
  ];
}
