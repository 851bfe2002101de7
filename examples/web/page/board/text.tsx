// Text on a board.

import type { VNode } from "preact";
import type { Point } from "./layout";

/** Browsers round a font that is a fraction of a unit high, so a large one is scaled down. */
const FONT_SIZE = 100;

/** Centred on `at`. The size is in squares. */
export function Text(props: { at: Point; size: number; children: string | number }): VNode {
  const transform = `translate(${props.at}) scale(${props.size / FONT_SIZE})`;
  return (
    <text transform={transform} font-size={FONT_SIZE} dy="0.36em">
      {props.children}
    </text>
  );
}
