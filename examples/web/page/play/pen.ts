// Writes the numbers of a Hidato or a Numbrix.
//
// The pen holds the first missing number from `#from`, counting up or down. So it moves on by itself
// when that number is placed, and comes back when the move is undone.

import type { Move, Square } from "gridtour";
import type { Input } from "../board/use-input";
import { cellAt, same } from "../squares";
import type { Game } from "./game";

export class Pen implements Input {
  current: Square | null = null;
  readonly hasDiagonals: boolean;
  #from = 1;
  #direction = 1;
  /** The digits typed so far on the current square, and the moves as they stood after them. */
  #typing: { number: number; moves: Move[] } | null = null;

  constructor(readonly game: Game) {
    this.hasDiagonals = game.puzzle.kind === "hidato";
  }

  get number(): number | undefined {
    return this.#missingFrom(this.#from, this.#direction);
  }

  /** Turns the pen to the next missing number, up or down. */
  turn(direction: 1 | -1): void {
    this.#from = this.#missingFrom((this.number ?? 0) + direction, direction) ?? 1;
    this.#direction = direction;
    this.game.onChange();
  }

  point(square: Square): void {
    this.current = square;
    this.#typing = null;
    this.game.onChange();
  }

  /** Writes on an empty square. On a number, it goes on from there; a second tap turns it round. */
  tap(square: Square): void {
    const held = this.#numberAt(square);
    const turnsRound = same(square, this.current) && this.#from === held;
    this.point(square);
    if (held !== undefined) this.#goOnFrom(held, turnsRound ? -this.#direction : 1);
    else if (this.#write(square)) this.#typing = { number: 0, moves: this.game.moves };
  }

  drag(from: Square, to: Square): boolean {
    this.#write(from);
    const [before, held] = [this.#numberAt(from), this.#numberAt(to)];
    if (before === undefined || cellAt(this.game.position.scene, to) === "#") return false;
    if (held !== undefined) this.#goOnFrom(held, held < before ? -1 : 1);
    else {
      const follows = (): boolean => Math.abs((this.number ?? before) - before) === 1;
      if (!follows()) this.#goOnFrom(before, 1);
      if (!follows()) return false;
      this.#write(to);
    }
    this.point(to);
    return true;
  }

  key(key: string, square: Square): boolean {
    if (/^\d$/.test(key)) this.#type(Number(key), square);
    else if (key === "Backspace" || key === "Delete") this.erase(square);
    else return false;
    return true;
  }

  erase(square: Square): void {
    const held = this.#numberAt(square);
    if (held !== undefined && this.game.play(`erase ${square[0]} ${square[1]}`)) this.#from = held;
  }

  /** A digit adds to those before it while the number stays within the board. */
  #type(digit: number, [row, col]: Square): void {
    const typed = this.#typing?.moves === this.game.moves ? this.#typing : null;
    const longer = 10 * (typed?.number ?? 0) + digit;
    const squares = this.game.position.scene.rows.flat().filter((cell) => cell !== "#").length;
    const number = longer <= squares ? longer : digit;
    const replacesLast = typed !== null;
    if (number > 0 && this.game.play(`place ${row} ${col} ${number}`, { replacesLast })) {
      this.current = [row, col];
      this.#typing = { number, moves: this.game.moves };
      this.#goOnFrom(number, 1);
    }
  }

  #write(square: Square): boolean {
    if (this.number === undefined || this.#numberAt(square) !== undefined) return false;
    return this.game.play(`place ${square[0]} ${square[1]} ${this.number}`);
  }

  /** Counts on in `direction`, unless only the other way has a gap beside `number`. */
  #goOnFrom(number: number, direction: number): void {
    const isMissing = (by: number): boolean => this.game.position.missing.includes(number + by);
    this.#from = number;
    this.#direction = !isMissing(direction) && isMissing(-direction) ? -direction : direction;
  }

  #missingFrom(from: number, direction: number): number | undefined {
    const { missing } = this.game.position;
    const inTurn = direction > 0 ? missing : missing.toReversed();
    return inTurn.find((number) => (number - from) * direction >= 0) ?? inTurn[0];
  }

  #numberAt(square: Square): number | undefined {
    const cell = cellAt(this.game.position.scene, square);
    return typeof cell === "number" ? cell : undefined;
  }
}
