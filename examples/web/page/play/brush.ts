// Draws the line of a Zip. Going over a piece of the line takes it away.

import type { Move, Square } from "gridtour";
import type { Input } from "../board/use-input";
import { joins, same } from "../squares";
import { type Game, partsOf } from "./game";

export class Brush implements Input {
  constructor(readonly game: Game) {}

  get current(): Square | null {
    return this.game.selection.current;
  }

  get home(): Square | undefined {
    return this.game.position.scene.waypoints[0];
  }

  /** The selected square, each end of a piece of line, and the start while nothing leaves it. */
  isHandle(square: Square): boolean {
    const links = this.#linkedTo(square).length;
    const isAnEnd = links === 1 || (links === 0 && same(square, this.home ?? null));
    return !this.game.position.solved && (isAnEnd || same(square, this.current));
  }

  /** Taps on two neighbours draw between them. A second tap on a square lets go of it. */
  tap(square: Square): void {
    const { hinted } = this.game;
    if (hinted?.startsWith("link") && hinted.endsWith(` ${square.join(" ")}`)) this.take(hinted);
    else if (!this.current || !this.drag(this.current, square)) {
      this.game.select({ current: same(square, this.current) ? null : square });
    }
  }

  drag(from: Square, to: Square): boolean {
    const isDrawn = this.game.position.scene.line.some((link) => joins(link, from, to));
    return this.take(`${isDrawn ? "unlink" : "link"} ${from[0]} ${from[1]} ${to[0]} ${to[1]}`);
  }

  /** Makes a move from its first square, and selects its second. It says whether it could. */
  take(move: Move): boolean {
    const [[, from, [row = 0, col = 0]], before] = [partsOf(move), this.current];
    this.game.select({ current: from });
    const isTaken = this.game.play(move);
    this.game.select({ current: isTaken ? [row, col] : before });
    return isTaken;
  }

  key(key: string, square: Square): boolean {
    const erases = key === "Backspace" || key === "Delete";
    if (erases) this.erase(square);
    return erases;
  }

  /** The selection steps back along the line, so that it can be erased square by square. */
  erase(square: Square): void {
    for (const other of this.#linkedTo(square).reverse()) this.drag(square, other);
  }

  #linkedTo(square: Square): Square[] {
    const links = this.game.position.scene.line.filter((link) =>
      link.some((end) => same(end, square)),
    );
    return links.map(([one, other]) => (same(one, square) ? other : one));
  }
}
