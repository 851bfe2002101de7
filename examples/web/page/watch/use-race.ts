// The two searches of the Watch view, which live in a worker.

import type { Frames, Question } from "gridtour";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Helper } from "../engine/helper";
import { messageOf } from "../words";

/** How many events each search takes at a time, and the wait in between. */
export interface Pace {
  events: number;
  ms: number;
}

interface Race {
  frames?: Frames;
  error?: string;
  isOver: boolean;
  step(): void;
}

/** A new question begins a new race. With no pace, it moves only by `step`. */
export function useRace(question: Question, pace: Pace | null): Race {
  const [frames, setFrames] = useState<Frames>();
  const [error, setError] = useState<string>();
  const { advance, stop } = useMemo(() => {
    const helper = new Helper();
    const advance = (events: number): void => {
      helper.run("advance", [question, events]).then(setFrames, (why) => setError(messageOf(why)));
    };
    return { advance, stop: () => helper.stop() };
  }, [question]);

  useEffect(() => {
    setError(undefined);
    advance(0);
    return stop;
  }, [advance, stop]);

  // Each frame asks for the next, so a slow device falls behind and never piles up calls.
  const isOver = frames?.every(({ state }) => state !== "searching") ?? false;
  useEffect(() => {
    if (!pace || !frames || isOver) return;
    const timer = setTimeout(() => advance(pace.events), pace.ms);
    return () => clearTimeout(timer);
  }, [advance, pace, frames, isOver]);

  return { frames, error, isOver, step: () => advance(1) };
}
