// Runs the calls that may take long, away from the page.

import type { Frames, Listener, Question } from "gridtour";
import { advise, check, count, find, grade, initSync, make, Race, review, route } from "gridtour";
import { messageOf } from "../words";

/** A search reports thousands of times a second, and an eye needs far fewer. */
const MS_BETWEEN_REPORTS = 100;

export interface Progress {
  steps: bigint;
  swept: number;
  total: number;
}

export type Jobs = typeof jobs;
export type Request = { module: WebAssembly.Module; name: keyof Jobs; args: unknown[] };
export type Reply =
  { progress: Progress } | { value: unknown } | { error: string; isBreakdown: boolean };

let reported = 0;
const listener: Listener = {
  hear(steps, swept, total) {
    if (performance.now() - reported >= MS_BETWEEN_REPORTS) {
      reported = performance.now();
      reply({ progress: { steps, swept, total } });
    }
  },
};

let race: Race | undefined;

const jobs = {
  find: find.bind(null, listener),
  route: route.bind(null, listener),
  count: count.bind(null, listener),
  check,
  make: make.bind(null, listener),
  grade: grade.bind(null, listener),
  advise: advise.bind(null, listener),
  review: review.bind(null, listener),
  /** A worker runs one race, which begins with its first call. */
  advance(question: Question, events: number): Frames {
    race ??= new Race(question);
    return race.advance(events);
  },
};

function reply(message: Reply): void {
  postMessage(message);
}

addEventListener("message", ({ data: { module, name, args } }: MessageEvent<Request>) => {
  try {
    initSync({ module });
    reply({ value: Reflect.apply(jobs[name], null, args) });
  } catch (error) {
    // gridtour refuses a question with a plain `Error`. Any other kind is the browser's.
    reply({ error: messageOf(error), isBreakdown: (error as Error).constructor !== Error });
  }
});
