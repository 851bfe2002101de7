// Saves a board as the screen shows it, with its marks, and with its verdict in words below.

import type { RefObject, VNode } from "preact";

const STYLES = ["fill", "stroke", "stroke-width", "stroke-dasharray", "stroke-linecap"];
const TEXT_STYLES = ["font-family", "font-weight", "text-anchor"];

/** In pixels. A line of the caption holds this many characters. */
const WIDTH = 800;
const MARGIN = 20;
const LINE = 26;
const CHARACTERS = 72;

interface Props {
  board: RefObject<SVGSVGElement | null>;
  /** The paragraphs of the caption. There is nothing to save without one. */
  caption?: string[];
}

export function SavePicture({ board, caption }: Props): VNode {
  const save = (): void => {
    if (!board.current || !caption) return;
    const link = document.createElement("a");
    link.href = URL.createObjectURL(
      new Blob([picture(board.current, caption)], { type: "image/svg+xml" }),
    );
    link.download = "tour.svg";
    link.click();
  };
  return (
    <button type="button" disabled={!caption} onClick={save}>
      Save picture
    </button>
  );
}

function picture(board: SVGSVGElement, caption: string[]): string {
  const { width, height } = board.viewBox.baseVal;
  const depth = Math.min(WIDTH, Math.round((WIDTH * height) / width));
  const wrap = new RegExp(`[^ ].{0,${CHARACTERS}}(?= |$)`, "g");
  const lines = caption.flatMap((paragraph) => paragraph.match(wrap) ?? []);
  const [across, down] = [WIDTH + 2 * MARGIN, depth + 2 * MARGIN + LINE * lines.length];
  const page = getComputedStyle(board.closest(".stage") ?? board);

  const file = element("svg", { width: across, height: down, viewBox: `0 0 ${across} ${down}` });
  const frame = { x: MARGIN, y: MARGIN, width: WIDTH, height: depth };
  const drawing = element("svg", { ...frame, viewBox: board.getAttribute("viewBox") ?? "" });
  drawing.append(...[...board.children].map(painted));
  const words = element("g", {
    fill: plain(page.color),
    "font-family": "sans-serif",
    "font-size": 18,
  });
  words.append(
    ...lines.map((line, nth) =>
      element("text", { x: MARGIN, y: MARGIN + depth + LINE * (nth + 1) }, line),
    ),
  );
  file.append(
    element("title", {}, caption.join(" ")),
    element("rect", { width: across, height: down, fill: plain(page.backgroundColor) }),
    drawing,
    words,
  );
  return `${new XMLSerializer().serializeToString(file)}\n`;
}

function element(name: string, attributes: Record<string, string | number>, text = ""): Element {
  const made = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
  made.textContent = text;
  return made;
}

/** A copy that needs no style sheet. */
function painted(shown: Element): Element {
  const copy = shown.cloneNode() as Element;
  const style = getComputedStyle(shown);
  for (const name of copy.getAttributeNames()) {
    if (/^(aria-|data-|role$|class$)/.test(name)) copy.removeAttribute(name);
  }
  for (const name of shown instanceof SVGTextElement ? ["fill", ...TEXT_STYLES] : STYLES) {
    copy.setAttribute(name, plain(style.getPropertyValue(name)));
  }
  if (style.scale !== "none") copy.setAttribute("transform", `scale(${style.scale})`);
  const children = [...shown.childNodes];
  copy.append(
    ...children.map((child) => (child instanceof Element ? painted(child) : child.cloneNode())),
  );
  return copy;
}

/** Programs other than browsers know only the older ways to write a colour. */
function plain(value: string): string {
  if (value === "rgba(0, 0, 0, 0)") return "none";
  const parts = /^color\(srgb (.*)\)$/.exec(value)?.[1]?.split(" ");
  return parts ? `rgb(${parts.map((part) => Math.round(255 * Number(part)))})` : value;
}
