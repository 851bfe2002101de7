// The Watch view: plain backtracking beside Warnsdorff's rule.

import type { Question } from "gridtour";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Select } from "../controls/choices";
import { PieceSelect } from "../controls/pieces";
import { Status } from "../controls/status";
import { Stepper } from "../controls/stepper";
import { plainQuestion } from "../question";
import { Lane } from "./lane";
import { useRace } from "./use-race";

const SPEEDS = { slow: "Slow", steady: "Steady", fast: "Fast", flat: "Flat out" };

const PACES = {
  slow: { events: 1, ms: 500 },
  steady: { events: 1, ms: 70 },
  fast: { events: 25, ms: 16 },
  flat: { events: 250_000, ms: 0 },
};

const LANES = [
  { name: "Plain", rule: "Tries each move in a fixed order." },
  { name: "Warnsdorff", rule: "Tries the fewest onward moves first." },
];

export function WatchView({ isShown }: { isShown: boolean }): VNode {
  const [question, setQuestion] = useState<Question>({ ...plainQuestion(5, 5), start: [0, 0] });
  const [speed, setSpeed] = useState<keyof typeof SPEEDS>("steady");
  const [isRunning, setRunning] = useState(false);
  const race = useRace(question, isRunning && isShown ? PACES[speed] : null);

  const begin = (part: Partial<Question>): void => {
    setRunning(false);
    setQuestion({ ...question, ...part });
  };
  const step = (): void => {
    setRunning(false);
    race.step();
  };
  return (
    <>
      <div class="panel controls">
        <div class="buttons">
          <button
            type="button"
            class="primary"
            disabled={race.isOver}
            onClick={() => setRunning(!isRunning)}
          >
            {isRunning && !race.isOver ? "Pause" : "Run"}
          </button>
          <button type="button" disabled={race.isOver} onClick={step}>
            Step
          </button>
          <button type="button" onClick={() => begin({})}>
            Reset
          </button>
        </div>
        <Select label="Speed" options={SPEEDS} value={speed} onChange={(to) => setSpeed(to)} />
        <PieceSelect value={question.piece} onChange={(piece) => begin({ piece })} />
        <Stepper
          label="Size"
          least={3}
          most={12}
          value={question.width}
          onChange={(side) => begin({ width: side, height: side, start: [0, 0] })}
        />
      </div>
      {race.error && (
        <Status tone="bad" title="The search stopped">
          {race.error}
        </Status>
      )}
      <div class="lanes">
        {LANES.map((lane, nth) => {
          const frame = race.frames?.[nth];
          const shared = { start: question.start, isHex: question.piece === "hex" };
          return (
            frame && (
              <Lane
                key={lane.name}
                frame={frame}
                onTap={(start) => begin({ start })}
                {...lane}
                {...shared}
              />
            )
          );
        })}
      </div>
      <p class="help">
        Choose a square to start there. A step is one visit to a square, and a backtrack takes one
        back.
      </p>
    </>
  );
}
