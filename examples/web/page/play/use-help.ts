// The hint that is being read, or the mistakes that have been checked for. A move ends either.

import type { Advice, Square } from "gridtour";
import { useLayoutEffect, useState } from "preact/hooks";
import { type JobState, useJob } from "../engine/use-job";
import type { Brush } from "./brush";
import { Pen } from "./pen";

export interface Help {
  /** The call that was made last. */
  state: JobState<unknown>;
  advice: Advice | null;
  /** The step of the advice that is in sight. */
  step: number;
  mistakes: Advice[] | null;
  /** Asks for the next hint, or for that of one square. */
  ask(at?: Square): void;
  check(): void;
  /** Goes to another step, if there is one. */
  turn(by: number): void;
  follow(): void;
  cancel(): void;
  close(): void;
}

export function useHelp(tool: Pen | Brush): Help {
  const { game } = tool;
  const [hint, hinting] = useJob("advise");
  const [review, reviewing] = useJob("review");
  const [step, setStep] = useState(0);
  const advice = hint.is === "done" ? hint.value : null;
  const close = (): void => {
    game.hinted = undefined;
    hinting.reset();
    reviewing.reset();
  };
  useLayoutEffect(close, [game.moves]);
  return {
    state: review.is === "idle" ? hint : review,
    advice,
    step,
    mistakes: review.is === "done" ? review.value : null,
    ask(at) {
      close();
      setStep(0);
      hinting.start([game.puzzle, game.moves, at], (given) => {
        game.hinted = given?.play;
        if (given && tool instanceof Pen) tool.aim(given.play);
      });
    },
    check() {
      close();
      reviewing.start([game.puzzle, game.moves]);
    },
    turn(by) {
      if (advice?.steps[step + by]) setStep(step + by);
    },
    follow() {
      if (advice) tool.take(advice.play);
    },
    cancel: review.is === "idle" ? hinting.cancel : reviewing.cancel,
    close,
  };
}
