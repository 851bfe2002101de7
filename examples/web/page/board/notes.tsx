// Pencils in what the steps of a hint have shown.

import type { Claim, Square } from "gridtour";
import type { VNode } from "preact";
import { type Layout, pathOf } from "./layout";
import { Text } from "./text";

export interface Note {
  claim: Claim;
  /** Classes in the style sheet: `earlier`, and `supposed`. */
  traits: string[];
}

/** Where in a square its ruled-out numbers go. It has room for the latest four. */
const CORNERS: Square[] = [
  [-0.29, -0.25],
  [-0.29, 0.25],
  [0.29, -0.25],
  [0.29, 0.25],
];

const CROSS = "m-.12-.12l.24.24m0-.24l-.24.24";

export function Notes({ notes, layout }: { notes: Note[]; layout: Layout }): VNode {
  const used = new Map<string, number>();
  const draw = (claim: Claim): [kind: string, VNode | null] => {
    if ("holds" in claim) {
      const at = layout.point(claim.holds.square);
      return [
        "holds",
        <Text key="" at={at} size={0.42}>
          {claim.holds.number}
        </Text>,
      ];
    }
    if ("lacks" in claim) {
      const { square, number } = claim.lacks;
      const nth = used.get(String(square)) ?? 0;
      used.set(String(square), nth + 1);
      const corner = CORNERS[nth];
      if (!corner) return ["lacks", null];
      const at = layout.point([square[0] + corner[0], square[1] + corner[1]]);
      return [
        "lacks",
        <>
          <Text at={at} size={0.27}>
            {number}
          </Text>
          <path d={`M${at}m-.17.07l.34-.14`} />
        </>,
      ];
    }
    if ("linked" in claim) {
      return [
        "linked",
        <path key="" d={pathOf(layout.lines([claim.linked.from, claim.linked.to]))} />,
      ];
    }
    if ("unlinked" in claim) {
      const lines = layout.lines([claim.unlinked.from, claim.unlinked.to]);
      const crosses = lines.map(
        ([[x1, y1], [x2, y2]]) => `M${(x1 + x2) / 2} ${(y1 + y2) / 2}${CROSS}`,
      );
      return ["unlinked", <path key="" d={crosses.join("")} />];
    }
    const [x, y] = layout.point("end" in claim ? claim.end.square : claim.not_end.square);
    return ["end" in claim ? "end" : "not-end", <circle key="" cx={x} cy={y} r={0.42} />];
  };
  return (
    <g>
      {notes.toReversed().map(({ claim, traits }, nth) => {
        const [kind, drawing] = draw(claim);
        return (
          <g key={nth} class={["note", kind, ...traits].join(" ")}>
            {drawing}
          </g>
        );
      })}
    </g>
  );
}
