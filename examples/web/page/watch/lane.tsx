// One search of the race: its board and its counts.

import type { Frame, Square } from "gridtour";
import type { VNode } from "preact";
import { Board } from "../board/board";
import { grouped } from "../words";

const ENDINGS = { searching: "", found: "Found a tour", impossible: "No tour from here" };

interface Props {
  name: string;
  rule: string;
  frame: Frame;
  start: Square | null;
  isHex: boolean;
  onTap(square: Square): void;
}

export function Lane({ name, rule, frame, start, isHex, onTap }: Props): VNode {
  const { scene, head, undone, steps, backtracks, state } = frame;
  const marks = state === "found" ? { end: [head] } : { current: [head], fault: [undone] };
  return (
    <article class="lane" aria-label={name}>
      <h2>{name}</h2>
      <p class="help">{rule}</p>
      <Board
        label={`${name} board`}
        look="tour"
        scene={scene}
        isHex={isHex}
        marks={{ start: [start], ...marks }}
        input={{ tap: onTap }}
      />
      <dl>
        <div>
          <dt>Steps</dt>
          <dd>{grouped(steps)}</dd>
        </div>
        <div>
          <dt>Backtracks</dt>
          <dd>{grouped(backtracks)}</dd>
        </div>
      </dl>
      <p class={`ending ${state}`} role="status">
        {ENDINGS[state]}
      </p>
    </article>
  );
}
