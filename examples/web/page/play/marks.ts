// What the board shows of a hint, or of the player's mistakes.

import type { Advice, Claim, Pair, Square, Step } from "gridtour";
import type { Note } from "../board/notes";
import type { Marks } from "../board/spots";
import { same } from "../squares";

export interface Shown {
  marks: Marks;
  notes?: Note[];
  faults?: Pair[];
}

export function ofMistakes(mistakes: Advice[]): Shown {
  const links = mistakes.map(({ squares }) => squares).filter((squares) => squares.length === 2);
  return { marks: { fault: mistakes.flatMap(({ squares }) => squares) }, faults: links as Pair[] };
}

/** It marks just what the `nth` step names. What the steps before it have shown is pencilled in. */
export function ofAdvice(advice: Advice, nth: number): Shown {
  const step = advice.steps[nth];
  if (advice.is === "mistake") return ofMistakes([advice]);
  if (!step) return { marks: { target: advice.squares } };
  const isDark = (square: Square): boolean => step.dark.some((dark) => same(dark, square));
  const colours = { dark: step.dark, light: step.region.filter((square) => !isDark(square)) };
  const marks: Marks = {
    because: [...step.squares, ...step.claims.flatMap(squaresOf)],
    target: nth === advice.steps.length - 1 ? advice.squares : [],
    ...(step.rule === "colours" ? colours : { region: step.region }),
  };
  return { marks, notes: notesUpTo(advice.steps, nth) };
}

export function squaresOf(claim: Claim): Square[] {
  const [about] = Object.values<{ square: Square } | { from: Square; to: Square }>(claim);
  if (!about) return [];
  return "square" in about ? [about.square] : [about.from, about.to];
}

/** A trial stays in sight at its dead end, and gives way to its conclusion after that. */
function notesUpTo(steps: Step[], last: number): Note[] {
  let notes: Note[] = [];
  for (const [nth, { scope, claims }] of steps.slice(0, last + 1).entries()) {
    if (scope === "dead_end" && nth === last) break;
    if (scope === "dead_end") notes = notes.filter(({ traits }) => !traits.includes("supposed"));
    const traits = [...(nth < last ? ["earlier"] : []), ...(scope === "supposed" ? [scope] : [])];
    notes.push(...claims.map((claim) => ({ claim, traits })));
  }
  return notes;
}
