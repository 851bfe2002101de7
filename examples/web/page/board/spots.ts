// What each square shows and says.

import type { Scene, Square } from "gridtour";
import { cellAt } from "../squares";
import { named } from "../words";

/** Each is a class in the style sheet, and a word for a screen reader. */
export type Mark =
  | "start"
  | "end"
  | "given"
  | "current"
  | "fault"
  | "because"
  | "target"
  | "region"
  | "missed"
  | "light"
  | "dark";
export type Marks = Partial<Record<Mark, (Square | null | undefined)[]>>;

export interface Spot {
  square: Square;
  number?: number;
  /** Its place among the waypoints, from 1. */
  waypoint?: number;
  /** Its marks, and `hole` if it is one. */
  tags: string[];
}

export function spotsOf(scene: Scene, rows: Square[][], marks: Marks): Spot[][] {
  const marked = Object.entries(marks).map(([mark, squares]) => ({
    mark,
    keys: new Set(squares.map(String)),
  }));
  const waypoints = new Map(scene.waypoints.map((square, nth) => [String(square), nth + 1]));
  const spotOf = (square: Square): Spot => {
    const cell = cellAt(scene, square);
    const tags = marked.filter(({ keys }) => keys.has(String(square))).map(({ mark }) => mark);
    return {
      square,
      number: typeof cell === "number" ? cell : undefined,
      waypoint: waypoints.get(String(square)),
      tags: cell === "#" ? ["hole", ...tags] : tags,
    };
  };
  return rows.map((row) => row.map(spotOf));
}

/** A spot in words, with the links and the walls that a sighted player would see there. */
export function describer(scene: Scene): (spot: Spot) => string {
  const around = new Map<string, string[]>();
  const note = (square: Square, words: string): void => {
    around.set(String(square), [...(around.get(String(square)) ?? []), words]);
  };
  for (const [words, pairs] of [
    ["line to", scene.line],
    ["wall to", scene.walls],
  ] as const) {
    for (const [one, other] of pairs) {
      note(one, `${words} ${named(other)}`);
      note(other, `${words} ${named(one)}`);
    }
  }
  return ({ square, number, waypoint, tags }) => {
    const holds = [number, waypoint && `waypoint ${waypoint}`].filter((it) => it !== undefined);
    const words = [...holds, ...tags, ...(around.get(String(square)) ?? [])];
    return `${named(square)}: ${words.join(", ") || "empty"}`;
  };
}
