// Counts a question's tours, when asked to.

import type { Question, Tally } from "gridtour";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Notices, Status } from "../controls/status";
import { Unfinished } from "../controls/unfinished";
import { useJob } from "../engine/use-job";
import { counted } from "../words";

export function Counter({ question }: { question: Question }): VNode {
  const [state, job] = useJob("count");
  useLayoutEffect(job.reset, [question]);
  return (
    <>
      <button type="button" class="primary" onClick={() => job.start([question])}>
        Count the tours
      </button>
      <Notices isFollowed={state.is !== "idle"}>
        <Unfinished state={state} doing="Counting" failure="No count" onCancel={job.cancel} />
        {state.is === "done" && <Count tally={state.value} />}
      </Notices>
    </>
  );
}

function Count({ tally: { bytes, counts } }: { tally: Tally }): VNode {
  const count = bytes.reduceRight((high, byte) => high * 256n + BigInt(byte), 0n);
  const words = {
    numberings: "Each way to number the board counts once.",
    loops: "Each loop counts once, wherever it starts and whichever way it runs.",
    "one-way-loops": "Each loop counts once for each way that this piece can run it.",
    "both-ways": `Each loop counts in both directions, so that is ${counted(count / 2n, "loop")}.`,
  };
  return (
    <Status title={counted(count, counts === "numberings" ? "tour" : "closed tour")}>
      {words[counts]}
    </Status>
  );
}
