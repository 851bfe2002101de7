// A board to edit, with a tour that follows each edit, or else a proof and the best route.

import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Segments } from "../controls/choices";
import { Share } from "../controls/share";
import { Notices, Status } from "../controls/status";
import { Unfinished } from "../controls/unfinished";
import { useJob } from "../engine/use-job";
import { addressOf } from "./address";
import { Counter } from "./counter";
import { Editor } from "./editor";
import { SavePicture } from "./picture";
import { Settings } from "./settings";
import { useQuestion } from "./use-question";
import { OutcomeStatus, wordsOf } from "./verdict";

/** What can be shown where there is no tour. */
const INSTEAD = { proof: "Proof", longest: "Longest path", walk: "Shortest walk" };

export function Finder({ isShown }: { isShown: boolean }): VNode {
  const editing = useQuestion(isShown);
  const { question, edit, trouble } = editing;
  const [instead, setInstead] = useState<keyof typeof INSTEAD>("proof");
  const [finding, finder] = useJob("find");
  const [routing, router] = useJob("route");
  const seed = useRef(0);
  useLayoutEffect(() => finder.start([question, seed.current, []]), [finder, question]);

  const found = finding.is === "done" ? finding.value : undefined;
  const hasNoTour = found?.outcome.is === "refuted";
  const isSymmetric = question.symmetry !== "none";
  // A route has no symmetry, so it would answer another question.
  const offersARoute = hasNoTour && !isSymmetric;
  const showsARoute = offersARoute && instead !== "proof";
  useLayoutEffect(() => {
    if (showsARoute) router.start([question, instead === "walk"]);
    else router.reset();
  }, [router, question, showsARoute, instead]);

  const [state, job] = showsARoute ? [routing, router] : [finding, finder];
  const verdict = state.is === "done" ? state.value : undefined;
  const noTour = isSymmetric ? "There is no tour with this symmetry" : "There is no tour";
  const refusal = showsARoute ? "There is no route" : noTour;
  const [board, side] = [useRef<SVGSVGElement>(null), useRef<HTMLDivElement>(null)];
  // On a phone the buttons lie below the board and its verdict, and may have pushed both away.
  const reveal = (): void => {
    side.current?.firstElementChild?.scrollIntoView({ block: "nearest" });
    board.current?.scrollIntoView({ block: "nearest" });
  };
  const findAnother = (): void => {
    finder.start([question, ++seed.current, found?.scene?.line ?? []]);
    reveal();
  };
  const showInstead = (chosen: keyof typeof INSTEAD): void => {
    setInstead(chosen);
    reveal();
  };
  return (
    <>
      <Editor editing={editing} verdict={verdict} board={board} />
      <div class="side" ref={side}>
        <Notices>
          {trouble && (
            <Status tone="bad" title="This address holds no board">
              {trouble}
            </Status>
          )}
          <Unfinished state={state} doing="Searching" failure="No answer" onCancel={job.cancel} />
          {verdict && <OutcomeStatus outcome={verdict.outcome} refusal={refusal} />}
        </Notices>
        {offersARoute && (
          <Segments
            label="With no tour, show"
            options={INSTEAD}
            value={instead}
            onChange={showInstead}
          />
        )}
        <div class="panel">
          <Settings question={question} onChange={(part) => edit((now) => ({ ...now, ...part }))} />
          <div class="buttons">
            <button type="button" disabled={hasNoTour} onClick={findAnother}>
              Find another
            </button>
            <SavePicture board={board} caption={verdict && wordsOf(verdict.outcome, refusal)} />
            <Share address={addressOf(question)} />
          </div>
          <Counter question={question} />
        </div>
      </div>
    </>
  );
}
