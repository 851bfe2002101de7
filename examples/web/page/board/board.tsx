// Draws a scene, for all three views.
// biome-ignore-all lint/a11y: these rules ask for a table, and take no account of SVG

import type { Pair, Scene, Square } from "gridtour";
import type { Ref, VNode } from "preact";
import { useId } from "preact/hooks";
import { Labels, labelSize } from "./labels";
import { Layout } from "./layout";
import { Lines } from "./lines";
import { type Note, Notes } from "./notes";
import { describer, type Marks, spotsOf } from "./spots";
import { Token } from "./token";
import { type Input, useInput } from "./use-input";

interface Props {
  label: string;
  /** A class in the style sheet, which sets how heavy the line and the numbers are. */
  look: "tour" | "numbers" | "zip";
  scene: Scene;
  outline?: Scene;
  isHex?: boolean;
  marks: Marks;
  /** The move from the end of a closed tour back to its start. */
  closing?: Pair;
  /** Links that are drawn as wrong. */
  faults?: Pair[];
  /** What a hint has shown so far. */
  notes?: Note[];
  input?: Input;
  /** Gets the drawing. */
  element?: Ref<SVGSVGElement>;
}

const MOST_PIXELS_A_SQUARE = 110;

// Both are a little short of a unit wide, which leaves a gap between cells.
const SQUARE = "M-.39-.47h.78q.08 0 .08.08v.78q0 .08-.08.08h-.78q-.08 0-.08-.08v-.78q0-.08.08-.08z";
const HEXAGON = "M0-.543l.47.272v.542l-.47.272-.47-.272v-.542z";

export function Board(props: Props): VNode {
  const { label, look, scene, outline, isHex = false, marks, closing, input, element } = props;
  const id = useId();
  const layout = new Layout(scene, isHex, outline);
  const spots = spotsOf(scene, layout.rows, marks);
  const describe = describer(scene);
  const [cursor, handlers] = useInput(layout, input);
  const shade = ([row, col]: Square): number =>
    isHex ? (row + 2 * col) % 3 : 2 * ((row + col) % 2);
  const shapeAt = (square: Square): { d: string; transform: string } => ({
    d: isHex ? HEXAGON : SQUARE,
    transform: `translate(${layout.point(square)})`,
  });
  const viewBox = layout.viewBox(labelSize(layout));
  const traits = [layout.isDense && "dense", input && "live"];
  return (
    <svg
      ref={element}
      class={`board ${look} ${traits.filter(Boolean).join(" ")}`}
      viewBox={viewBox.join(" ")}
      width={viewBox[2] * MOST_PIXELS_A_SQUARE}
      role="grid"
      aria-label={label}
      aria-activedescendant={`${id}-${cursor}`}
      tabindex={0}
      {...handlers}
    >
      {spots.map((row, nth) => (
        <g key={nth} role="row">
          {row.map((spot) => (
            <path
              key={spot.square[1]}
              id={`${id}-${spot.square}`}
              role="gridcell"
              aria-label={describe(spot)}
              class={`cell shade-${shade(spot.square)} ${spot.tags.join(" ")}`}
              data-square={String(spot.square)}
              {...shapeAt(spot.square)}
            />
          ))}
        </g>
      ))}
      <g class="overlay" aria-hidden="true">
        <Labels layout={layout} />
        <Lines scene={scene} layout={layout} closing={closing} faults={props.faults} />
        {props.notes && <Notes notes={props.notes} layout={layout} />}
        {spots.flat().map((spot) => (
          <Token key={String(spot.square)} spot={spot} layout={layout} />
        ))}
        <path class="cursor" {...shapeAt(cursor)} />
      </g>
    </svg>
  );
}
