// A game in progress: its moves, which are saved as they change, and the position that they give.

import { canPlay, type Move, type Position, type Puzzle, position, type Square } from "gridtour";
import { queryOf } from "./address";
import { type Damage, restore, save, setLatest } from "./saves";

/** What the player has selected, and where the pen counts from. Undo takes it back too. */
export interface Selection {
  current: Square | null;
  from: number;
  direction: number;
}

const NOTHING: Selection = { current: null, from: 1, direction: 1 };

export class Game {
  moves: Move[] = [];
  position: Position;
  selection = NOTHING;
  /** The move that the hint in sight asks for. */
  hinted?: Move;
  damage?: Damage;
  isSaved = true;
  /** The selection before each move that was made since the page was opened. */
  #before: Selection[] = [];

  /** `onChange` hears of every change that should be drawn, those of a tool included. */
  constructor(
    readonly puzzle: Puzzle,
    readonly onChange: () => void,
  ) {
    ({ moves: this.moves, damage: this.damage } = restore(puzzle));
    this.position = position(puzzle, this.moves);
  }

  select(change: Partial<Selection>): void {
    this.selection = { ...this.selection, ...change };
    this.onChange();
  }

  /**
   * Whether the move was taken. It may stand in for the last, so that one undo takes back both. A
   * solved puzzle takes none.
   */
  play(move: Move, { replacesLast = false } = {}): boolean {
    if (this.position.solved || !canPlay(this.puzzle, [move])[0]) return false;
    if (!replacesLast) this.#before[this.moves.length] = this.selection;
    this.#keep([...(replacesLast ? this.moves.slice(0, -1) : this.moves), move]);
    return true;
  }

  restart(): void {
    this.#before[this.moves.length] = this.selection;
    this.selection = NOTHING;
    this.#keep([...this.moves, "restart"]);
  }

  undo(): void {
    const last = this.moves.at(-1);
    if (!last) return;
    const before = this.#before[this.moves.length - 1] ?? selectionFor(last);
    // A new square, so that the cursor comes back to it even if it was still selected.
    this.selection = { ...before, current: before.current && [...before.current] };
    this.#keep(this.moves.slice(0, -1));
  }

  /** Takes up what another tab has saved, which the next move here would otherwise wipe out. */
  follow(): void {
    this.#before = [];
    this.#show(restore(this.puzzle).moves);
  }

  #keep(moves: Move[]): void {
    this.isSaved = save(this.puzzle, moves);
    setLatest(queryOf(this.puzzle));
    this.damage = undefined;
    this.#show(moves);
  }

  #show(moves: Move[]): void {
    this.moves = moves;
    this.hinted = undefined;
    this.position = position(this.puzzle, moves);
    this.onChange();
  }
}

/** A move's verb, its first square, and the numbers after that. */
export function partsOf(move: Move): [verb: string, square: Square | null, rest: number[]] {
  const [verb = "", ...words] = move.split(" ");
  const [row, col, ...rest] = words.map(Number);
  return [verb, row === undefined || col === undefined ? null : [row, col], rest];
}

/** A save keeps no selections, so this is the one from which a move would be made. */
function selectionFor(move: Move): Selection {
  const [verb, current, [number = 1]] = partsOf(move);
  return { ...NOTHING, current, from: verb === "place" ? number : 1 };
}
