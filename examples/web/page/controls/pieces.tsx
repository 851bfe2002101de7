// The choice of a piece, by the names that the Rust half knows.

import type { VNode } from "preact";
import { capitalised } from "../words";
import { Select } from "./choices";

/** How each piece moves. */
export const PIECES: Record<string, string> = {
  knight: "leaps one square one way and two the other",
  king: "steps to any square that it touches",
  wazir: "steps up, down, left or right",
  rook: "slides along a row or a column",
  bishop: "slides along a diagonal",
  queen: "slides along a row, a column or a diagonal",
  hex: "steps to any of a hexagon's six neighbours",
  zebra: "leaps two squares one way and three the other",
  giraffe: "leaps one square one way and four the other",
  silver: "steps diagonally or straight up, as in shogi",
};

const NAMES = Object.fromEntries(Object.keys(PIECES).map((name) => [name, capitalised(name)]));

export function PieceSelect(props: { value: string; onChange(piece: string): void }): VNode {
  return <Select label="Piece" options={NAMES} {...props} />;
}
