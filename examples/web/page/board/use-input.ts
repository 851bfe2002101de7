// Turns the mouse, a finger and the keys into taps and drags on squares.

import type { Square } from "gridtour";
import type { TargetedKeyboardEvent, TargetedPointerEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { same } from "../squares";
import type { Layout, Point } from "./layout";

export interface Input {
  /** A click, a touch, Enter or Space. */
  tap(square: Square): void;
  /**
   * One step of a drag, or Shift and an arrow. If it says no, the drag stays on `from`. The step
   * `isFirst` if it leaves the square that was pressed.
   */
  drag?(from: Square, to: Square, isFirst?: boolean): boolean;
  /** Whether a drag may go diagonally. It must then come near a centre to enter a square. */
  readonly hasDiagonals?: boolean;
  /** Whether a finger that lands on a square drags from it at once, and does not scroll. */
  isHandle?(square: Square): boolean;
  /** The selected square, which the cursor follows, and where the cursor begins. */
  readonly current?: Square | null;
  readonly home?: Square;
  /** An arrow has moved the cursor. */
  point?(square: Square): void;
  /** Any other key. It says whether the key meant anything. */
  key?(key: string, square: Square): boolean;
}

type Pointer = TargetedPointerEvent<SVGSVGElement>;

interface Handlers {
  onPointerDown(event: Pointer): void;
  onPointerMove(event: Pointer): void;
  onPointerUp(event: Pointer): void;
  onPointerCancel(): void;
  onTouchMove(event: TouchEvent): void;
  onKeyDown(event: TargetedKeyboardEvent<SVGSVGElement>): void;
}

const ARROWS: Record<string, Square> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** How near a centre a diagonal drag must come. A straight diagonal passes 0.71 from the others. */
const NEAR = 0.42;

/** A quick drag skips squares between two events, so the way is sampled this often in a square. */
const SAMPLES_A_SQUARE = 8;

/** A finger that strays further than this many pixels does not tap. */
const SLOP = 10;

/** A finger that rests this long before it moves means to drag, wherever it is. */
const MS_OF_A_HOLD = 400;

interface Press {
  square: Square;
  point: Point;
  hasLeft: boolean;
  /** Where and when a finger landed, until it is known to drag. */
  landing?: { x: number; y: number; time: number };
}

/** The cursor, and the handlers for the board's element. */
export function useInput(layout: Layout, input: Input | undefined): [Square, Handlers] {
  const squares = layout.rows.flat();
  const isDrawn = (square: Square): boolean => squares.some((drawn) => same(drawn, square));
  const [wanted, setCursor] = useState<Square>(input?.home ?? [0, 0]);
  const cursor = isDrawn(wanted) ? wanted : (squares[0] ?? wanted);
  const press = useRef<Press | null>(null);
  const selected = input?.current;
  useLayoutEffect(() => {
    if (selected) setCursor(selected);
  }, [selected]);

  const dragThrough = (point: Point): void => {
    const to = layout.nearest(point);
    const [x, y] = layout.point(to);
    const isNear = !input?.hasDiagonals || Math.hypot(point[0] - x, point[1] - y) < NEAR;
    if (!press.current || !isNear || same(to, press.current.square) || !isDrawn(to)) return;
    const isFirst = !press.current.hasLeft;
    press.current.hasLeft = true;
    if (input?.drag?.(press.current.square, to, isFirst)) {
      press.current.square = to;
      setCursor(to);
    }
  };

  const handlers: Handlers = {
    onPointerDown(event) {
      const key = (event.target as SVGElement).dataset.square;
      const square = squares.find((drawn) => String(drawn) === key);
      // A second finger means a pinch.
      press.current = null;
      if (!square || !event.isPrimary || event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      const mayScroll = event.pointerType !== "mouse" && !input?.isHandle?.(square);
      const landing = { x: event.clientX, y: event.clientY, time: event.timeStamp };
      press.current = {
        square,
        point: pointOf(event),
        hasLeft: false,
        ...(mayScroll && { landing }),
      };
      setCursor(square);
    },
    onPointerMove(event) {
      if (!press.current || !event.isPrimary) return;
      const { landing } = press.current;
      if (landing) {
        if (input?.drag && event.timeStamp - landing.time > MS_OF_A_HOLD)
          press.current.landing = undefined;
        else if (Math.hypot(event.clientX - landing.x, event.clientY - landing.y) > SLOP)
          press.current = null;
      }
      if (!press.current || press.current.landing || !input?.drag) return;
      const [[x1, y1], [x2, y2]] = [press.current.point, pointOf(event)];
      const samples = Math.ceil(Math.hypot(x2 - x1, y2 - y1) * SAMPLES_A_SQUARE);
      for (let nth = 1; nth <= samples; nth++) {
        dragThrough([x1 + ((x2 - x1) * nth) / samples, y1 + ((y2 - y1) * nth) / samples]);
      }
      press.current.point = [x2, y2];
    },
    onPointerUp(event) {
      if (!event.isPrimary) return;
      if (press.current && !press.current.hasLeft) input?.tap(press.current.square);
      press.current = null;
    },
    onPointerCancel() {
      press.current = null;
    },
    onTouchMove(event) {
      if (press.current && !press.current.landing && event.cancelable) event.preventDefault();
    },
    onKeyDown(event) {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const arrow = ARROWS[event.key];
      if (arrow) {
        const to: Square = [cursor[0] + arrow[0], cursor[1] + arrow[1]];
        const isStopped = !isDrawn(to) || (event.shiftKey && input?.drag?.(cursor, to) === false);
        if (!isStopped) {
          setCursor(to);
          input?.point?.(to);
        }
      } else if (event.key === "Enter" || event.key === " ") {
        input?.tap(cursor);
      } else if (!input?.key?.(event.key, cursor)) {
        return;
      }
      event.preventDefault();
    },
  };
  return [cursor, handlers];
}

function pointOf({ currentTarget, clientX, clientY }: Pointer): Point {
  const toBoard = currentTarget.getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toBoard);
  return [x, y];
}
