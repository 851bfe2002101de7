// A long call, as a piece of a component's state.

import { useEffect, useMemo, useState } from "preact/hooks";
import { messageOf } from "../words";
import { Breakdown, Helper } from "./helper";
import type { Jobs, Progress } from "./worker";

export type JobState<Value> =
  | { is: "idle" | "cancelled" }
  | { is: "running"; progress?: Progress }
  | { is: "failed"; message: string; isBreakdown: boolean }
  | { is: "done"; value: Value };

export interface Job<Args, Value> {
  /** Drops any earlier call, so an answer is always to the latest question. */
  start(args: Args, onDone?: (value: Value) => void): void;
  cancel(): void;
  reset(): void;
}

export function useJob<Name extends keyof Jobs>(
  name: Name,
): [JobState<ReturnType<Jobs[Name]>>, Job<Parameters<Jobs[Name]>, ReturnType<Jobs[Name]>>] {
  type Value = ReturnType<Jobs[Name]>;
  const [state, setState] = useState<JobState<Value>>({ is: "idle" });
  const job = useMemo((): Job<Parameters<Jobs[Name]>, Value> => {
    let helper: Helper | undefined;
    const become = (next: JobState<Value>): void => {
      helper?.stop();
      setState(next);
    };
    return {
      start(args, onDone) {
        become({ is: "running" });
        helper = new Helper((progress) => setState({ is: "running", progress }));
        helper.run(name, args).then(
          (value) => {
            become({ is: "done", value });
            onDone?.(value);
          },
          (error: unknown) =>
            become({
              is: "failed",
              message: messageOf(error),
              isBreakdown: error instanceof Breakdown,
            }),
        );
      },
      cancel: () => become({ is: "cancelled" }),
      reset: () => become({ is: "idle" }),
    };
  }, [name]);
  useEffect(() => job.reset, [job]);
  return [state, job];
}
