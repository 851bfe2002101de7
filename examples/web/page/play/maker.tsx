// The form for a new puzzle.

import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Segments, Select } from "../controls/choices";
import { Stepper } from "../controls/stepper";

export type Order = [kind: string, side: number, grade: string, seed: number];

const KINDS = { hidato: "Hidato", numbrix: "Numbrix", zip: "Zip" };
const GRADES = { easy: "Easy", medium: "Medium", hard: "Hard", expert: "Expert" };
const SEEDS = 2 ** 32;
const FIRST = { kind: "hidato", side: 6, grade: "easy" };

function anySeed(): number {
  return Math.floor(Math.random() * SEEDS);
}

/** What a first visit is given. */
export function firstOrder(): Order {
  return [FIRST.kind, FIRST.side, FIRST.grade, anySeed()];
}

export function Maker(props: { onOrder(order: Order): void; children: ComponentChildren }): VNode {
  const [kind, setKind] = useState(FIRST.kind);
  const [side, setSide] = useState(FIRST.side);
  const [grade, setGrade] = useState(FIRST.grade);
  const [seed, setSeed] = useState("");
  const submit = (event: Event): void => {
    event.preventDefault();
    props.onOrder([kind, side, grade, seed === "" ? anySeed() : Number(seed)]);
  };
  return (
    <form class="panel maker" onSubmit={submit}>
      <Segments label="Kind" options={KINDS} value={kind} onChange={setKind} />
      <div class="fields">
        <Stepper label="Size" least={4} most={20} value={side} onChange={setSide} />
        <Select label="Grade" options={GRADES} value={grade} onChange={setGrade} />
        <label class="field">
          <span>Seed</span>
          <input
            type="number"
            min={0}
            max={SEEDS - 1}
            placeholder="any"
            onInput={(event) => setSeed(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="primary">
          New puzzle
        </button>
      </div>
      {props.children}
    </form>
  );
}
