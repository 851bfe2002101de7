// Puts values into words.

import type { Square } from "gridtour";

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** gridtour's messages are clauses, in lower case and with no full stop. */
export function sentence(clause: string): string {
  const squaresUnbroken = clause.replace(/(\(\d+,) (\d+\))/g, "$1\u00a0$2");
  return capitalised(squaresUnbroken) + (/[.?]$/.test(clause) ? "" : ".");
}

export function messageOf(error: unknown): string {
  return sentence(error instanceof Error ? error.message : String(error));
}

export function grouped(count: number | bigint): string {
  return count.toLocaleString("en");
}

export function counted(count: number | bigint, noun: string): string {
  return `${grouped(count)} ${noun}${Number(count) === 1 ? "" : "s"}`;
}

/** A square as gridtour's messages write it. */
export function named([row, col]: Square): string {
  return `(${row}, ${col})`;
}

export const SYMMETRIES = {
  none: "Any tour",
  "half-turn": "Half turn",
  "quarter-turn": "Quarter turn",
  "left-right": "Mirror, left to right",
  "up-down": "Mirror, top to bottom",
  diagonal: "Diagonal mirror, from the top left",
  "anti-diagonal": "Diagonal mirror, from the top right",
};
