// Compares squares, and looks them up.

import type { Cell, Pair, Scene, Square } from "gridtour";

export function same(one: Square, other: Square | null): boolean {
  return one[0] === other?.[0] && one[1] === other[1];
}

/** Whether a wall or a link is between these two, in either order. */
export function joins([from, to]: Pair, one: Square, other: Square): boolean {
  return (same(from, one) && same(to, other)) || (same(from, other) && same(to, one));
}

export function cellAt(scene: Scene, [row, col]: Square): Cell | undefined {
  return scene.rows[row]?.[col];
}
