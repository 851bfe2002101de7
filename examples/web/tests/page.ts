// Drives the page as a visitor does, by its roles and its words.

import { readFile } from "node:fs/promises";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

/** Every test fails on an uncaught error, on a logged one, and on a request to another host. */
export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (line) => line.type() === "error" && faults.push(line.text()));
    page.on("request", (request) => {
      if (new URL(request.url()).origin !== baseURL) faults.push(request.url());
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

export { expect };

export function cell(within: Page | Locator, row: number, col: number): Locator {
  return within.getByRole("gridcell", { name: `(${row}, ${col}):` });
}

/** The squares in sight that have a mark, as "row,col". */
export function marked(page: Page, mark: string): Promise<(string | undefined)[]> {
  const cells = page.locator(`.cell.${mark}:visible`);
  return cells.evaluateAll((all) => all.map((one) => one.dataset.square));
}

/** The numbers on the board in sight, as board text. */
export async function numbers(page: Page): Promise<string> {
  const rows = await page
    .getByRole("row")
    .evaluateAll((all) => all.map((row) => [...row.children].map((one) => one.ariaLabel ?? "")));
  const held = (label: string) => /: (\d+)/.exec(label)?.[1] ?? (/hole/.test(label) ? "#" : ".");
  return rows.map((row) => row.map(held).join(" ")).join("\n");
}

export async function shows(page: Page, board: string): Promise<void> {
  await expect.poll(() => numbers(page)).toBe(board);
}

export function button(page: Page, name: string): Locator {
  return page.getByRole("button", { name, exact: true });
}

export function field(page: Page, name: string): Locator {
  return page.getByRole("textbox", { name });
}

export async function choose(page: Page, name: string): Promise<void> {
  await page.getByRole("radio", { name }).check();
}

export async function select(page: Page, name: string, value: string): Promise<void> {
  await page.getByRole("combobox", { name }).selectOption(value);
}

export async function says(page: Page, words: string | RegExp): Promise<void> {
  await expect(page.locator(".status:visible").filter({ hasText: words })).toBeVisible();
}

export async function centre(page: Page, [row, col]: number[]): Promise<{ x: number; y: number }> {
  const box = await cell(page, row, col).boundingBox();
  if (!box) throw new Error(`(${row}, ${col}) is not in sight`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export async function drag(page: Page, squares: number[][]): Promise<void> {
  for (const [nth, square] of squares.entries()) {
    const { x, y } = await centre(page, square);
    await page.mouse.move(x, y);
    if (nth === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

export async function press(page: Page, keys: string): Promise<void> {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

export async function make(page: Page, kind: string, side: number, grade: string, seed = 1) {
  await choose(page, kind);
  await field(page, "Size").fill(String(side));
  await select(page, "Grade", grade);
  // In Firefox, `fill` adds to what a number field has.
  await page.getByLabel("Seed").press("ControlOrMeta+a");
  await page.keyboard.type(String(seed));
  await button(page, "New puzzle").click();
  await expect(page.getByRole("heading", { name: `${kind} ${grade}` })).toBeVisible();
}

/** The text of the picture that the page saves. */
export async function savedPicture(page: Page): Promise<string> {
  const saving = page.waitForEvent("download");
  await button(page, "Save picture").click();
  return readFile(await (await saving).path(), "utf8");
}

export async function resize(page: Page, width: number, height: number): Promise<void> {
  await field(page, "Width").fill(String(width));
  await field(page, "Height").fill(String(height));
}

export function address(kind: string, clues: string): string {
  return `/#play?${new URLSearchParams({ clues, kind })}`;
}

/** Its solution is 1 2 3 4 / 8 7 6 5 / 9 10 11 12. */
export const NUMBRIX = address("numbrix", "1 . . 4\n8 . . .\n. . . 12");

/** Its line runs along the top row, back along the middle one, and along the bottom. */
export const ZIP = address("zip", ". . .\n. . .\n. . .\nwalls: 0,0-1,0\nwaypoints: 0,0 1,0 2,2");
