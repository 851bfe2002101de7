// Where things lie in the drawing of a board. Neighbours in a row are one unit apart.

import type { Pair, Scene, Square } from "gridtour";
import { cellAt } from "../squares";

export type Point = [x: number, y: number];

const MOST_NUMBERED_SIDE = 20;

export class Layout {
  readonly width: number;
  readonly height: number;
  readonly wrapsCols: boolean;
  readonly wrapsRows: boolean;
  /** Whether numbers would be too small to read, so that only the line is drawn. */
  readonly isDense: boolean;
  /** The squares that are drawn, row by row. */
  readonly rows: Square[][];

  /** The holes of `outline`, such as the corners round a hexagon, are not drawn. */
  constructor(
    scene: Scene,
    readonly isHex: boolean,
    outline?: Scene,
  ) {
    this.height = scene.rows.length;
    this.width = scene.rows[0]?.length ?? 0;
    this.isDense = Math.max(this.width, this.height) > MOST_NUMBERED_SIDE;
    this.wrapsCols = scene.topology !== "flat";
    this.wrapsRows = scene.topology === "torus";
    const isDrawn = (square: Square): boolean => !outline || cellAt(outline, square) !== "#";
    this.rows = scene.rows.map((cells, row) =>
      cells.map((_, col): Square => [row, col]).filter(isDrawn),
    );
  }

  /** The centre of a square, or any place in between. Each row of hexagons lies further right. */
  point([row, col]: Square): Point {
    return this.isHex ? [col + row / 2, (row * Math.sqrt(3)) / 2] : [col, row];
  }

  /** The square whose row and column lie nearest. It may be off the board. */
  nearest([x, y]: Point): Square {
    const row = Math.round(this.isHex ? (2 * y) / Math.sqrt(3) : y);
    return [row, Math.round(this.isHex ? x - row / 2 : x)];
  }

  /** The corners of the board: top left, top right, bottom right, bottom left. */
  corners(): [Point, Point, Point, Point] {
    const [bottom, right] = [this.height - 0.5, this.width - 0.5];
    const point = (row: number, col: number): Point => this.point([row, col]);
    return [point(-0.5, -0.5), point(-0.5, right), point(bottom, right), point(bottom, -0.5)];
  }

  /**
   * The straight lines that show a pair. Where the shorter way crosses a joined edge, the line is
   * repeated a board's length away, and the parts that lie off the board are to be clipped.
   */
  lines([from, to]: Pair): [Point, Point][] {
    const laps = (by: number, length: number, wraps: boolean): number =>
      wraps && 2 * Math.abs(by) > length ? Math.sign(by) * length : 0;
    const down = laps(to[0] - from[0], this.height, this.wrapsRows);
    const right = laps(to[1] - from[1], this.width, this.wrapsCols);
    const copy = (rows: number, cols: number): [Point, Point] => [
      this.point([from[0] + rows, from[1] + cols]),
      this.point([to[0] - down + rows, to[1] - right + cols]),
    ];
    const shifts = (lap: number): number[] => (lap === 0 ? [0] : [0, lap]);
    return shifts(down).flatMap((rows) => shifts(right).map((cols) => copy(rows, cols)));
  }

  /** Holds every square, with room for the labels on the left and below. */
  viewBox(labelSize: number): [left: number, top: number, width: number, height: number] {
    const squares = this.rows.flat();
    const points =
      squares.length > 0 ? squares.map((square) => this.point(square)) : [this.point([0, 0])];
    const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
    const edge = this.isHex && this.wrapsCols ? 0.8 : 0.62;
    const [left, top] = [Math.min(...xs) - edge - 1.5 * labelSize, Math.min(...ys) - edge];
    const [right, bottom] = [Math.max(...xs) + edge, Math.max(...ys) + edge + 1.5 * labelSize];
    return [left, top, right - left, bottom - top];
  }
}

/** The data of a path that draws each line. */
export function pathOf(lines: [Point, Point][]): string {
  return lines.map(([from, to]) => `M${from}L${to}`).join("");
}
