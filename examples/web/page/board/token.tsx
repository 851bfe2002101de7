// The disc that shows a square's number or waypoint.

import type { VNode } from "preact";
import type { Layout } from "./layout";
import type { Spot } from "./spots";
import { Text } from "./text";

export function Token({ spot, layout }: { spot: Spot; layout: Layout }): VNode | null {
  const { square, number, waypoint, tags } = spot;
  const text = layout.isDense ? "" : String(number ?? waypoint ?? "");
  const isAnEnd = tags.includes("start") || tags.includes("end");
  if (text === "" && !isAnEnd) return null;

  const kind = number === undefined && waypoint !== undefined ? "token given" : "token";
  return (
    <g class={[kind, ...tags].join(" ")} transform={`translate(${layout.point(square)})`}>
      <g>
        <rect x={-0.5} y={-0.5} width={1} height={1} rx={tags.includes("end") ? 0.2 : 0.5} />
        <Text at={[0, 0]} size={Math.min(0.54, 1.26 / text.length)}>
          {text}
        </Text>
      </g>
    </g>
  );
}
