// Shows a tour or the reason that there is none, and saves its picture.

import type { Outcome, Pair, Verdict } from "gridtour";
import type { VNode } from "preact";
import type { Marks } from "../board/spots";
import { Status } from "../controls/status";
import { counted, named, sentence } from "../words";

/** What an outcome adds to the drawing of its board. */
export function decoration(outcome: Outcome): { marks: Marks; closing?: Pair } {
  if (outcome.is === "refuted") return { marks: { fault: outcome.why.squares } };
  const { start, end, closed } = outcome;
  return { marks: { start: [start], end: [end] }, closing: closed ? [end, start] : undefined };
}

export function OutcomeStatus({ outcome, refusal }: { outcome: Outcome; refusal: string }): VNode {
  return outcome.is === "refuted" ? (
    <Status tone="bad" title={refusal}>
      {sentence(outcome.why.message)}
    </Status>
  ) : (
    <Status tone="good" title={outcome.closed ? "A closed tour" : "An open tour"}>
      {sentence(
        `it visits ${counted(outcome.squares, "square")}, from ${named(outcome.start)} to ${named(outcome.end)}`,
      )}
    </Status>
  );
}

export function SavePicture({ verdict }: { verdict?: Verdict }): VNode {
  const picture = verdict?.drawing?.picture ?? "";
  const save = (): void => {
    const link = document.createElement("a");
    link.href = `data:image/svg+xml,${encodeURIComponent(picture)}`;
    link.download = "tour.svg";
    link.click();
  };
  return (
    <button type="button" disabled={picture === ""} onClick={save}>
      Save picture
    </button>
  );
}
