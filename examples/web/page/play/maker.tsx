// The form for a new puzzle.

import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Segments, Select } from "../controls/choices";
import { Stepper } from "../controls/stepper";
import { SYMMETRIES } from "../words";
import { KINDS } from "./kinds";

export type Order = [kind: string, side: number, grade: string, seed: number, pattern: string];

const NAMES = Object.fromEntries(Object.entries(KINDS).map(([kind, { name }]) => [kind, name]));
/** A Fill is never harder. */
const LOW_GRADES = { easy: "Easy", medium: "Medium" };
const GRADES = { ...LOW_GRADES, hard: "Hard", expert: "Expert" };
const PATTERNS = { ...SYMMETRIES, none: "Anywhere", rim: "On the rim" };
const SEEDS = 2 ** 32;
const FIRST = { kind: "hidato", side: 6, grade: "easy", pattern: "none" };

function anySeed(): number {
  return Math.floor(Math.random() * SEEDS);
}

/** What a first visit is given. */
export function firstOrder(): Order {
  return [FIRST.kind, FIRST.side, FIRST.grade, anySeed(), FIRST.pattern];
}

export function Maker(props: { onOrder(order: Order): void; children: ComponentChildren }): VNode {
  const [kind, setKind] = useState(FIRST.kind);
  const [side, setSide] = useState(FIRST.side);
  const [chosenGrade, setGrade] = useState(FIRST.grade);
  const [seed, setSeed] = useState("");
  const [chosenPattern, setPattern] = useState(FIRST.pattern);
  const grades: Record<string, string> = kind === "fill" ? LOW_GRADES : GRADES;
  const grade = chosenGrade in grades ? chosenGrade : "medium";
  const hasAPattern = kind !== "maze" && kind !== "fill";
  const pattern = hasAPattern ? chosenPattern : "none";
  const submit = (event: Event): void => {
    event.preventDefault();
    props.onOrder([kind, side, grade, seed === "" ? anySeed() : Number(seed), pattern]);
  };
  return (
    <form class="panel maker" onSubmit={submit}>
      <Segments label="Kind" options={NAMES} value={kind} onChange={setKind} />
      <div class="fields">
        <Stepper label="Size" least={4} most={20} value={side} onChange={setSide} />
        <Select label="Grade" options={grades} value={grade} onChange={setGrade} />
        {hasAPattern && (
          <Select label="Clues" options={PATTERNS} value={pattern} onChange={setPattern} />
        )}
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
        {pattern === "rim" && <p class="help">This puzzle may be easier than the chosen grade.</p>}
        <button type="submit" class="primary">
          New puzzle
        </button>
      </div>
      {props.children}
    </form>
  );
}
