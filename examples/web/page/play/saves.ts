// Keeps each puzzle's moves in the browser. A save is a heading, and then a line for each move.
// Every later version of the page must read this form.

import { canPlay, type Move, type Puzzle } from "gridtour";
import { read, write } from "../storage";
import { queryOf } from "./address";

const HEADING = "gridtour game 1";
const LATEST = "gridtour latest";

export interface Damage {
  /** The first line that could not be read, from 1. */
  line: number;
  /** The save as it was found. */
  text: string;
}

export function keyOf(puzzle: Puzzle): string {
  return `gridtour game ${queryOf(puzzle)}`;
}

/** Whether it could be saved. */
export function save(puzzle: Puzzle, moves: Move[]): boolean {
  return write(keyOf(puzzle), [HEADING, ...moves, ""].join("\n"));
}

/** Gives every move that can still be read. A damaged save is first copied, so that none is lost. */
export function restore(puzzle: Puzzle): { moves: Move[]; damage?: Damage } {
  const text = read(keyOf(puzzle));
  if (text === null) return { moves: [] };
  const lines = text.split("\n");
  // Each line ends in a break. One that does not was cut short, perhaps within a number.
  const unended = lines.pop();
  const isPlayable = canPlay(puzzle, lines);
  const moves = lines.filter((_, nth) => isPlayable[nth]) as Move[];

  const wrong = lines.findIndex((line, nth) => (nth === 0 ? line !== HEADING : !isPlayable[nth]));
  if (wrong < 0 && unended === "" && lines.length > 0) return { moves };
  write(`${keyOf(puzzle)} damaged`, text);
  return { moves, damage: { line: 1 + (wrong < 0 ? lines.length : wrong), text } };
}

/** The query of the puzzle that was last played or made. */
export function latest(): string | null {
  return read(LATEST);
}

export function setLatest(query: string): void {
  write(LATEST, query);
}
