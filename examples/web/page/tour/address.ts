// A question as the query of an address: `#tour?shape=rectangle&size=8x6&holes=0.3+2.1&piece=knight`.
// Every later version of the page must read this form.

import { type Pair, type Question, type Square, sketch } from "gridtour";
import { PIECES } from "../controls/pieces";

/** The piece comes last, so that an address which was cut short cannot pass for another board. */
export function queryOf(question: Question): string {
  const { shape, width, height, side, holes, walls, start, end, closed, symmetry, piece } =
    question;
  const parts = {
    shape,
    size: shape === "hexagon" ? String(side) : `${width}x${height}`,
    holes: holes.map((hole) => hole.join(".")).join(" "),
    walls: walls.map((wall) => wall.map((square) => square.join(".")).join("-")).join(" "),
    start: start?.join(".") ?? "",
    end: end?.join(".") ?? "",
    closed: closed ? "yes" : "",
    symmetry: symmetry === "none" ? "" : symmetry,
    piece,
  };
  return String(new URLSearchParams(Object.entries(parts).filter(([, text]) => text !== "")));
}

export function addressOf(question: Question): string {
  return new URL(`#tour?${queryOf(question)}`, location.href).href;
}

/** The sizes that the query has no use for come from `plain`. It throws if a part is amiss. */
export function questionOf(query: string, plain: Question): Question {
  const parts = new URLSearchParams(query);
  const take = (name: string): string => {
    const text = parts.get(name) ?? "";
    parts.delete(name);
    return text;
  };
  const list = (name: string): string[] => take(name).split(" ").filter(Boolean);
  const end = (text: string): Square | null => (text === "" ? null : squareOf(text));
  const [piece, shape, size, closed] = [take("piece"), take("shape"), take("size"), take("closed")];
  if (!Object.hasOwn(PIECES, piece))
    throw new Error("it names no piece, and may have been cut short");
  if (closed !== "" && closed !== "yes") throw refusal(closed, "“yes”");
  const [width = 0, height = 0] = numbersOf(
    size,
    shape === "hexagon" ? /^(\d{1,4})$/ : /^(\d{1,4})x(\d{1,4})$/,
    "a size",
  );
  const question = {
    ...plain,
    ...(shape === "hexagon" ? { side: width } : { width, height }),
    piece,
    shape,
    holes: list("holes").map(squareOf),
    walls: list("walls").map(wallOf),
    start: end(take("start")),
    end: end(take("end")),
    closed: closed === "yes",
    symmetry: take("symmetry") || "none",
  };
  for (const name of parts.keys()) throw refusal(name, "a part of a board");
  // The rest is for the Rust half to judge.
  sketch(question);
  return question;
}

function squareOf(text: string): Square {
  const [row = 0, col = 0] = numbersOf(text, /^(\d{1,4})\.(\d{1,4})$/, "a square such as 0.3");
  return [row, col];
}

function wallOf(text: string): Pair {
  const [one, other, ...rest] = text.split("-");
  if (!one || !other || rest.length > 0) throw refusal(text, "a wall such as 0.0-0.1");
  return [squareOf(one), squareOf(other)];
}

function numbersOf(text: string, form: RegExp, expected: string): number[] {
  const match = form.exec(text);
  if (!match) throw refusal(text, expected);
  return match.slice(1).map(Number);
}

function refusal(text: string, expected: string): Error {
  return new Error(`“${text.slice(0, 40)}” is not ${expected}`);
}
