// The values that cross between Rust and the page. Each record is documented on the Rust type of
// its name. The first six are gridtour's own, as its `serde` feature writes them.

export type Square = [row: number, col: number];
export type Cell = number | "." | "#";
export type Topology = "flat" | "cylinder" | "torus";
export type Grade = "easy" | "medium" | "hard" | "expert" | "guesswork";

export type Claim =
  | { holds: { square: Square; number: number } }
  | { lacks: { square: Square; number: number } }
  | { linked: { from: Square; to: Square } }
  | { unlinked: { from: Square; to: Square } }
  | { end: { square: Square } }
  | { not_end: { square: Square } };

export interface Step {
  rule: string;
  scope: "certain" | "supposed" | "dead_end";
  claims: Claim[];
  squares: Square[];
  region: Square[];
  dark: Square[];
  sentence: string;
}

export type Pair = [Square, Square];

export interface Listener {
  hear(steps: bigint, swept: number, total: number): void;
}

export interface Scene {
  rows: Cell[][];
  topology: Topology;
  walls: Pair[];
  waypoints: Square[];
  line: Pair[];
}

export interface Finding {
  message: string;
  squares: Square[];
  dark: Square[] | null;
}

export interface Question {
  piece: string;
  shape: string;
  width: number;
  height: number;
  side: number;
  holes: Square[];
  walls: Pair[];
  start: Square | null;
  end: Square | null;
  closed: boolean;
  symmetry: string;
}

export interface Sketch {
  scene: Scene;
  outline: Scene;
  start: Square | null;
  end: Square | null;
  idleWalls: number;
}

export interface Route {
  is: "route";
  walk: boolean;
  visits: number;
  bound: number;
  missed: Square[];
  ends: Pair;
  closed: boolean;
}

export type Outcome =
  | { is: "tour"; squares: number; ends: Pair; closed: boolean; only: boolean }
  | Route
  | { is: "refuted"; why: Finding };

export interface Verdict {
  outcome: Outcome;
  scene: Scene | null;
}

export interface Tally {
  bytes: number[];
  counts: "numberings" | "loops" | "one-way-loops" | "both-ways";
}

export interface Frame {
  scene: Scene;
  head: Square | null;
  undone: Square | null;
  steps: number;
  backtracks: number;
  state: "searching" | "found" | "impossible";
}

export type Frames = [plain: Frame, warnsdorff: Frame];

export interface Puzzle {
  kind: string;
  clues: string;
}

export type Move =
  | `place ${number} ${number} ${number}`
  | `erase ${number} ${number}`
  | `${"link" | "unlink"} ${number} ${number} ${number} ${number}`
  | "restart";

export interface Position {
  scene: Scene;
  givens: Square[];
  conflicts: Finding[];
  missing: number[];
  solved: boolean;
}

export interface Advice {
  is: "hint" | "mistake" | "answer";
  message: string;
  play: Move;
  squares: Square[];
  steps: Step[];
}
