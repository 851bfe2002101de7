// A long call that has given no answer.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { JobState } from "../engine/use-job";
import type { Progress } from "../engine/worker";
import { counted } from "../words";
import { Status } from "./status";

/** Most calls end sooner than this, and a progress bar for them would only flicker. */
const MS_BEFORE_PROGRESS = 250;

interface Props {
  state: JobState<unknown>;
  /** The titles while it runs, and if it fails. */
  doing: string;
  failure: string;
  onCancel(): void;
}

/** Shows a call that is running, was cancelled or has failed. */
export function Unfinished({ state, doing, failure, onCancel }: Props): VNode | null {
  switch (state.is) {
    case "running":
      return <Running title={doing} progress={state.progress} onCancel={onCancel} />;
    case "cancelled":
      return <Status title="Cancelled">The answer is not known.</Status>;
    case "failed":
      return (
        <Status tone="bad" title={state.isBreakdown ? "gridtour could not run" : failure}>
          {state.message} {state.isBreakdown && "Reload the page to try again."}
        </Status>
      );
    default:
      return null;
  }
}

function Running(props: { title: string; progress?: Progress; onCancel(): void }): VNode | null {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), MS_BEFORE_PROGRESS);
    return () => clearTimeout(timer);
  }, []);
  if (!isSlow) return null;

  const { steps = 0, swept = 0, total = 1 } = props.progress ?? {};
  const cancel = (
    <button type="button" onClick={props.onCancel}>
      Cancel
    </button>
  );
  // Only a count and the making of a puzzle know how far they have come.
  return (
    <Status title={props.title} action={cancel}>
      <div aria-hidden="true">
        {swept > 0 ? <progress value={swept} max={total} /> : <progress key="unknown" />}
        {steps > 0 && counted(steps, "step")}
      </div>
    </Status>
  );
}
