// Shows a tour, a route, or the reason that there is none.

import type { Outcome, Pair, Route, Scene, Square } from "gridtour";
import type { VNode } from "preact";
import type { Marks } from "../board/spots";
import { Status } from "../controls/status";
import { counted, grouped, named, sentence } from "../words";

/** What an outcome adds to the drawing of its board. */
export function decoration(outcome: Outcome, scene: Scene): { marks: Marks; closing?: Pair } {
  if (outcome.is === "refuted") {
    const { squares, dark } = outcome.why;
    return { marks: { fault: squares, ...(dark && { dark, light: otherThan(dark, scene) }) } };
  }
  const [start, end] = outcome.ends;
  const missed = outcome.is === "route" ? outcome.missed : [];
  return {
    marks: { start: [start], end: [end], missed },
    closing: outcome.closed ? [end, start] : undefined,
  };
}

function otherThan(squares: Square[], scene: Scene): Square[] {
  const keys = new Set(squares.map(String));
  const all = scene.rows.flatMap((cells, row) =>
    cells.flatMap((cell, col): Square[] => (cell === "#" ? [] : [[row, col]])),
  );
  return all.filter((square) => !keys.has(String(square)));
}

/** A title, and the words under it. The `refusal` is the title of a proof or a fault. */
export function wordsOf(outcome: Outcome, refusal: string): [string, string] {
  if (outcome.is === "refuted") return [refusal, sentence(outcome.why.message)];
  const ends = `from ${named(outcome.ends[0])} to ${named(outcome.ends[1])}`;
  if (outcome.is === "route") return routeInWords(outcome, ends);
  const title = outcome.only
    ? "There is no other tour"
    : outcome.closed
      ? "A closed tour"
      : "An open tour";
  return [title, sentence(`it visits ${counted(outcome.squares, "square")}, ${ends}`)];
}

function routeInWords({ walk, visits, bound, missed }: Route, ends: string): [string, string] {
  const [name, best, beyond] = walk ? ["walk", "shortest", "fewer"] : ["path", "longest", "more"];
  const made = walk ? `makes ${counted(visits, "visit")}` : `visits ${counted(visits, "square")}`;
  const rest = missed.length > 0 ? `, and misses ${counted(missed.length, "square")}` : "";
  const [title, proof] =
    visits === bound
      ? [`The ${best} ${name}`, "That is proved best."]
      : [
          `The ${best} ${name} found`,
          `A better one may exist, but none has ${beyond} than ${grouped(bound)}.`,
        ];
  return [title, `${sentence(`it ${made}, ${ends}${rest}`)} ${proof}`];
}

export function OutcomeStatus({ outcome, refusal }: { outcome: Outcome; refusal: string }): VNode {
  const [title, words] = wordsOf(outcome, refusal);
  return (
    <Status tone={outcome.is === "refuted" ? "bad" : "good"} title={title}>
      {words}
    </Status>
  );
}
