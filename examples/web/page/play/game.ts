// A game in progress: its moves, which are saved as they change, and the position that they give.

import { canPlay, type Move, type Position, type Puzzle, position } from "gridtour";
import { type Damage, restore, save } from "./saves";

export class Game {
  moves: Move[] = [];
  position: Position;
  damage?: Damage;
  isSaved = true;

  /** `onChange` hears of every change that should be drawn, those of a tool included. */
  constructor(
    readonly puzzle: Puzzle,
    readonly onChange: () => void,
  ) {
    ({ moves: this.moves, damage: this.damage } = restore(puzzle));
    this.position = position(puzzle, this.moves);
  }

  /** Whether the move was taken. It may stand in for the last, so that one undo takes back both. */
  play(move: Move, { replacesLast = false } = {}): boolean {
    const [isPlayable = false] = canPlay(this.puzzle, [move]);
    if (isPlayable) this.#keep([...(replacesLast ? this.moves.slice(0, -1) : this.moves), move]);
    return isPlayable;
  }

  undo(): void {
    this.#keep(this.moves.slice(0, -1));
  }

  /** Takes up what another tab has saved, which the next move here would otherwise wipe out. */
  follow(): void {
    this.#show(restore(this.puzzle).moves);
  }

  #keep(moves: Move[]): void {
    this.isSaved = save(this.puzzle, moves);
    this.damage = undefined;
    this.#show(moves);
  }

  #show(moves: Move[]): void {
    this.moves = moves;
    this.position = position(this.puzzle, moves);
    this.onChange();
  }
}
