// What a tap does to a question. A second tap takes it back.

import type { Question, Square } from "gridtour";
import { joins, same } from "../squares";

export function withHole(question: Question, square: Square): Question {
  const others = question.holes.filter((hole) => !same(hole, square));
  const isNew = others.length === question.holes.length;
  return { ...question, holes: isNew ? [...others, square] : others };
}

/** Makes a square a hole if the `model` is one, and else no hole. */
export function withHoleAsAt(question: Question, square: Square, model: Square): Question {
  const isHole = (at: Square): boolean => question.holes.some((hole) => same(hole, at));
  return isHole(square) === isHole(model) ? question : withHole(question, square);
}

export function withWall(question: Question, one: Square, other: Square): Question {
  const others = question.walls.filter((wall) => !joins(wall, one, other));
  const isNew = others.length === question.walls.length;
  return { ...question, walls: isNew ? [...others, [one, other]] : others };
}

/** An end that is put on a hole fills the hole. */
export function withEnd(question: Question, which: "start" | "end", square: Square): Question {
  const holes = question.holes.filter((hole) => !same(hole, square));
  const wasShown = same(square, question[which]) && holes.length === question.holes.length;
  return { ...question, holes, [which]: wasShown ? null : square };
}

export function cleared(question: Question): Question {
  return { ...question, holes: [], walls: [], start: null, end: null };
}
