// Copies a puzzle's address.

import type { Puzzle } from "gridtour";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { addressOf, queryOf } from "./address";

export function Share({ puzzle }: { puzzle: Puzzle }): VNode {
  const [words, setWords] = useState("Copy link");
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(addressOf(queryOf(puzzle)));
      setWords("Link copied");
    } catch {
      setWords("Copy it from the address bar");
    }
  };
  return (
    <button type="button" onClick={copy} onBlur={() => setWords("Copy link")}>
      {words}
    </button>
  );
}
