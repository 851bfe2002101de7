// The piece, the shape, the size and the kind of tour.

import type { Question } from "gridtour";
import type { VNode } from "preact";

import { Select } from "../controls/choices";
import { PIECES } from "../controls/pieces";
import { Stepper } from "../controls/stepper";
import { SYMMETRIES } from "../words";
import { ShapeAndPiece } from "./shape-and-piece";

/** The Rust half refuses more. */
const MOST_SIDE = 50;

interface Props {
  question: Question;
  onChange(part: Partial<Question>): void;
}

export function Settings({ question, onChange: change }: Props): VNode {
  const size = (label: string, key: "width" | "height" | "side", most: number): VNode => (
    <Stepper
      key={key}
      label={label}
      least={1}
      most={most}
      value={question[key]}
      onChange={(value) => change({ [key]: value })}
    />
  );
  return (
    <div class="fields">
      <ShapeAndPiece value={question} onChange={change} />
      <p class="help">It {PIECES[question.piece]}.</p>
      {question.shape === "hexagon"
        ? size("Side", "side", MOST_SIDE / 2)
        : [size("Width", "width", MOST_SIDE), size("Height", "height", MOST_SIDE)]}
      <Select
        label="Symmetry"
        options={SYMMETRIES}
        value={question.symmetry}
        onChange={(symmetry) => change({ symmetry })}
      />
      <label class="tick">
        <input
          type="checkbox"
          checked={question.closed}
          onChange={(event) => change({ closed: event.currentTarget.checked })}
        />
        Closed tours only
      </label>
    </div>
  );
}
