// The numbers of the rows and the columns, by which messages name a square.

import type { Square } from "gridtour";
import type { VNode } from "preact";
import type { Layout } from "./layout";
import { Text } from "./text";

/** Labels grow with the board, so that they stay about the same size on the screen. */
export function labelSize({ width, height }: Layout): number {
  return 0.12 + Math.max(width, height) / 55;
}

export function Labels({ layout }: { layout: Layout }): VNode {
  const size = labelSize(layout);
  const gap = 0.55 + 0.8 * size;
  const every = size > 0.55 ? 5 : 1;
  const label = (nth: number, place: Square): VNode | false =>
    nth % every === 0 && (
      <Text at={layout.point(place)} size={size}>
        {nth}
      </Text>
    );
  const lowestRow = new Map(layout.rows.flat().map(([row, col]) => [col, row]));
  return (
    <g class="labels">
      {layout.rows.map(([first], row) => first && label(row, [row, first[1] - gap]))}
      {[...lowestRow].map(([col, row]) => label(col, [row + gap * (layout.isHex ? 1.1 : 1), col]))}
    </g>
  );
}
