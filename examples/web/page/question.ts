// Where the Tour and Watch views begin.

import type { Question } from "gridtour";

export function plainQuestion(width: number, height: number): Question {
  return {
    piece: "knight",
    shape: "rectangle",
    width,
    height,
    side: 4,
    holes: [],
    walls: [],
    start: null,
    end: null,
    closed: false,
    symmetry: "none",
  };
}
