// The choice of a piece and a shape, which stay sensible together: a hexagon is for the Hex piece.

import type { Question } from "gridtour";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Select } from "../controls/choices";
import { PieceSelect } from "../controls/pieces";

const SHAPES = { rectangle: "Rectangle", cylinder: "Cylinder", torus: "Torus", hexagon: "Hexagon" };

export type Choice = Pick<Question, "piece" | "shape">;

export function ShapeAndPiece(props: { value: Choice; onChange(value: Choice): void }): VNode {
  const { piece, shape } = props.value;
  const isHexagon = shape === "hexagon";
  // What was chosen before the hexagon comes back after it.
  const before = useRef<Choice>({ piece: "knight", shape: "rectangle" });
  if (!isHexagon) before.current = { piece, shape };
  const change = (part: Partial<Choice>): void =>
    props.onChange(
      part.shape === "hexagon"
        ? { piece: "hex", shape: "hexagon" }
        : { ...before.current, ...part },
    );
  return (
    <>
      <PieceSelect value={piece} onChange={(piece) => change({ piece })} />
      <Select
        label="Shape"
        options={SHAPES}
        value={shape}
        onChange={(shape) => change({ shape })}
      />
    </>
  );
}
