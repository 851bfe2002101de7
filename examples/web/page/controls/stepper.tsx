// A whole number, typed or stepped.

import type { VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";

interface Props {
  label: string;
  least: number;
  most: number;
  value: number;
  onChange(value: number): void;
}

export function Stepper({ label, least, most, value, onChange }: Props): VNode {
  const id = useId();
  // Text that is no such number stays in the field, and the value from before the typing stays in
  // force. Otherwise 100 would leave the 10 that was typed on the way.
  const [refused, setRefused] = useState<string | null>(null);
  const before = useRef(value);
  const enter = (text: string): void => {
    const number = Number(text);
    const fits = /^\s*\d+\s*$/.test(text) && number >= least && number <= most;
    setRefused(fits ? null : text);
    const next = fits ? number : before.current;
    if (next !== value) onChange(next);
  };
  const step = (by: number, sign: string, word: string): VNode => (
    <button
      type="button"
      aria-label={`${word} ${label.toLowerCase()}`}
      disabled={value + by < least || value + by > most}
      onClick={() => enter(String(value + by))}
    >
      {sign}
    </button>
  );
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="stepper">
        {step(-1, "−", "Decrease")}
        <input
          id={id}
          inputMode="numeric"
          value={refused ?? value}
          aria-invalid={refused !== null}
          onFocus={() => {
            before.current = value;
          }}
          onInput={(event) => enter(event.currentTarget.value)}
        />
        {step(1, "+", "Increase")}
      </div>
      {refused !== null && (
        <small role="alert">
          Type a whole number from {least} to {most}. The {label.toLowerCase()} is still {value}.
        </small>
      )}
    </div>
  );
}
