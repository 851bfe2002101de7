// Writes the numbers of a Hidato or a Numbrix.
//
// The pen holds the first missing number from the selection's `from`, counting up or down. So it
// moves on by itself when that number is placed.

import { type Move, type Position, position, type Square } from "gridtour";
import type { Input } from "../board/use-input";
import { cellAt, same } from "../squares";
import { type Game, partsOf } from "./game";

/** How long the first digits of a number wait for another, before they are judged by themselves. */
const MS_FOR_A_DIGIT = 1500;

interface Typing {
  /** The digits so far on the current square, and the moves as they stood after them. */
  number: number;
  moves: Move[];
  /** While another digit may follow, the position with these on their square, in no conflict. */
  unjudged?: Position;
}

export class Pen implements Input {
  readonly hasDiagonals: boolean;
  #typing: Typing | null = null;

  constructor(readonly game: Game) {
    this.hasDiagonals = game.puzzle.kind === "hidato";
  }

  get current(): Square | null {
    return this.game.selection.current;
  }

  get number(): number | undefined {
    return this.#missingFrom(this.game.selection.from, this.game.selection.direction);
  }

  /** The position to draw in place of the game's, while a number is being typed. */
  get unjudged(): Position | undefined {
    return this.#typed?.unjudged;
  }

  get #typed(): Typing | null {
    return this.#typing?.moves === this.game.moves ? this.#typing : null;
  }

  /** Turns the pen to the next missing number, up or down. */
  turn(direction: 1 | -1): void {
    const from = this.#missingFrom((this.number ?? 0) + direction, direction) ?? 1;
    this.game.select({ from, direction });
  }

  /** Turns the pen to the number that a move would place. */
  aim(move: Move): void {
    const [verb, , [number]] = partsOf(move);
    if (verb === "place" && number !== undefined)
      this.#goOnFrom(number, this.game.selection.direction);
  }

  /** Makes a hint's move. */
  take(move: Move): void {
    const [verb, square] = partsOf(move);
    if (square && verb === "erase") this.erase(square);
    else if (this.game.play(move)) this.aim(move);
    if (square) this.point(square);
  }

  isHandle(square: Square): boolean {
    return !this.game.position.solved && same(square, this.current);
  }

  point(square: Square): void {
    this.#typing = null;
    this.game.select({ current: square });
  }

  /** Writes on an empty square. On a number, it goes on from there; a second tap turns it round. */
  tap(square: Square): void {
    const [held, { from, direction }] = [this.#numberAt(square), this.game.selection];
    const turnsRound = same(square, this.current) && from === held;
    const hasWritten = this.#write(square);
    this.point(square);
    if (held !== undefined) this.#goOnFrom(held, turnsRound ? -direction : 1);
    else if (hasWritten) this.#typing = { number: 0, moves: this.game.moves };
  }

  drag(from: Square, to: Square): boolean {
    this.#write(from);
    const [before, held] = [this.#numberAt(from), this.#numberAt(to)];
    if (before === undefined || cellAt(this.game.position.scene, to) === "#") return false;
    this.point(from);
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
    else if (key === "+" || key === "=") this.turn(1);
    else if (key === "-") this.turn(-1);
    else return false;
    return true;
  }

  erase(square: Square): void {
    const from = this.#numberAt(square);
    if (from !== undefined && this.game.play(`erase ${square[0]} ${square[1]}`))
      this.game.select({ from });
  }

  /** A digit adds to those before it while the number stays within the board. */
  #type(digit: number, square: Square): void {
    const longer = 10 * (this.#typed?.number ?? 0) + digit;
    const squares = this.game.position.scene.rows.flat().filter((cell) => cell !== "#").length;
    const number = longer <= squares ? longer : digit;
    const replacesLast = this.#typed !== null;
    this.game.select({ current: square });
    if (
      number > 0 &&
      this.game.play(`place ${square[0]} ${square[1]} ${number}`, { replacesLast })
    ) {
      this.#typing = { number, moves: this.game.moves };
      if (10 * number <= squares && !this.game.position.solved)
        this.#awaitADigit(this.#typing, square);
      this.#goOnFrom(number, 1);
    }
  }

  #awaitADigit(typing: Typing, [row, col]: Square): void {
    const without = position(this.game.puzzle, [...this.game.moves, `erase ${row} ${col}`]);
    without.scene.rows[row]?.splice(col, 1, typing.number);
    typing.unjudged = without;
    setTimeout(() => {
      typing.unjudged = undefined;
      this.game.onChange();
    }, MS_FOR_A_DIGIT);
  }

  /** The hinted square gets the hinted number, whatever the pen holds. */
  #write(square: Square): boolean {
    const [place, { hinted }] = [`place ${square[0]} ${square[1]}` as const, this.game];
    if (hinted?.startsWith(`${place} `)) this.aim(hinted);
    if (this.number === undefined || this.#numberAt(square) !== undefined) return false;
    return this.game.play(`${place} ${this.number}`);
  }

  /** Counts on in `direction`, unless only the other way has a gap beside `from`. */
  #goOnFrom(from: number, direction: number): void {
    const isMissing = (by: number): boolean => this.game.position.missing.includes(from + by);
    const turnsRound = !isMissing(direction) && isMissing(-direction);
    this.game.select({ from, direction: turnsRound ? -direction : direction });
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
