// A puzzle as the query of an address: `#play?clues=…&kind=hidato`.

import type { Puzzle } from "gridtour";

/** The kind comes last, so that an address which was cut short cannot pass for another puzzle. */
export function queryOf({ kind, clues }: Puzzle): string {
  const unaligned = clues.replace(/^ +/gm, "").replace(/ +/g, " ");
  return String(new URLSearchParams({ clues: unaligned, kind }));
}

/** Null if a part is missing. What the parts say is for the Rust half to judge. */
export function puzzleOf(query: string): Puzzle | null {
  const parts = new URLSearchParams(query);
  const [kind, clues] = [parts.get("kind"), parts.get("clues")];
  return kind && clues ? { kind, clues } : null;
}

export function addressOf(query: string): string {
  return new URL(`#play?${query}`, location.href).href;
}
