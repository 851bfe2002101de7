// Two ways to choose one of several values.

import type { VNode } from "preact";
import { useId } from "preact/hooks";

interface Props<Value extends string> {
  label: string;
  /** Each value, with the words that show it. */
  options: Record<Value, string>;
  value: string;
  onChange(value: Value): void;
}

export function Select<Value extends string>(props: Props<Value>): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <select
        id={id}
        value={props.value}
        onChange={(event) => props.onChange(event.currentTarget.value as Value)}
      >
        {Object.entries<string>(props.options).map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </select>
    </div>
  );
}

/** Radio buttons in a row. */
export function Segments<Value extends string>(props: Props<Value>): VNode {
  const name = useId();
  return (
    <fieldset class="segments" aria-label={props.label}>
      {Object.entries<string>(props.options).map(([value, words]) => (
        <label key={value}>
          <input
            type="radio"
            name={name}
            checked={value === props.value}
            onChange={() => props.onChange(value as Value)}
          />
          {words}
        </label>
      ))}
    </fieldset>
  );
}
