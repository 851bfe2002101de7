// Copies an address.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

export function Share({ address }: { address: string }): VNode {
  const [words, setWords] = useState("Copy link");
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(address);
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
