// Draws the line of a Zip. Going over a piece of the line takes it away.

import type { Square } from "gridtour";
import type { Input } from "../board/use-input";
import { joins, same } from "../squares";
import type { Game } from "./game";

export class Brush implements Input {
  current: Square | null = null;

  constructor(readonly game: Game) {}

  /** Taps on two neighbours draw between them. A second tap on a square lets go of it. */
  tap(square: Square): void {
    if (this.current && this.drag(this.current, square)) return;
    this.current = same(square, this.current) ? null : square;
    this.game.onChange();
  }

  drag(from: Square, to: Square): boolean {
    const isDrawn = this.game.position.scene.line.some((link) => joins(link, from, to));
    const verb = isDrawn ? "unlink" : "link";
    const isTaken = this.game.play(`${verb} ${from[0]} ${from[1]} ${to[0]} ${to[1]}`);
    if (isTaken) this.current = to;
    return isTaken;
  }

  key(key: string, square: Square): boolean {
    const erases = key === "Backspace" || key === "Delete";
    if (erases) this.erase(square);
    return erases;
  }

  erase(square: Square): void {
    for (const [one, other] of this.game.position.scene.line) {
      if (same(one, square) || same(other, square)) {
        this.game.play(`unlink ${one[0]} ${one[1]} ${other[0]} ${other[1]}`);
      }
    }
  }
}
