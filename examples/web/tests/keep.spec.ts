// Addresses and saved games. The forms that are written out here must open in every later version.

import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import {
  address,
  button,
  cell,
  expect,
  make,
  marked,
  NUMBRIX,
  numbers,
  press,
  says,
  shows,
  test,
  ZIP,
} from "./page";

const QUERY = "clues=1+.+.+4%0A8+.+.+.%0A.+.+.+12&kind=numbrix";
const KEY = `gridtour game ${QUERY}`;

async function openWithSave(page: Page, save: string) {
  await page.goto("/");
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, save]);
  await page.goto(`/#play?${QUERY}`);
}

test("a game survives a reload and another puzzle, with its undo", async ({ page }) => {
  await page.goto(NUMBRIX);
  await cell(page, 0, 1).click();
  await cell(page, 0, 2).click();
  await page.goto(ZIP);
  await says(page, "Draw one line");
  await page.goBack();
  await shows(page, "1 2 3 4\n8 . . .\n. . . 12");
  await page.goto("/#tour");
  await page.reload();
  await page.getByRole("link", { name: "Play" }).click();
  await shows(page, "1 2 3 4\n8 . . .\n. . . 12");
  await button(page, "Undo").click();
  await shows(page, "1 2 . 4\n8 . . .\n. . . 12");
});

test("the link gives someone else the puzzle, without the moves", async ({ page, browser }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("/#play");
  await says(page, "The goal");
  const clues = await numbers(page);
  await page.locator(".cell:visible:not(.given)").first().click();
  await expect.poll(() => numbers(page)).not.toBe(clues);
  await button(page, "Copy link").click();
  await button(page, "Link copied").waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());

  const friend = await browser.newPage();
  await friend.goto(page.url());
  await shows(friend, clues);
  await friend.close();
});

test("a puzzle that was only looked at does not replace the one in play", async ({ page }) => {
  await page.goto(NUMBRIX);
  await cell(page, 0, 1).click();
  await page.goto(ZIP);
  await says(page, "Draw one line");
  await page.getByRole("link", { name: "Tour" }).click();
  await page.getByRole("link", { name: "Play" }).click();
  await says(page, "Draw one line");
  await page.goto("/#tour");
  await page.reload();
  await page.getByRole("link", { name: "Play" }).click();
  await shows(page, "1 2 . 4\n8 . . .\n. . . 12");

  await page.goto(ZIP);
  await says(page, "Draw one line");
  await press(page, "Shift+ArrowRight");
  await page.goto("/#tour");
  await page.reload();
  await page.getByRole("link", { name: "Play" }).click();
  await says(page, "Draw one line");
});

test("the history has each view and each puzzle once", async ({ page }) => {
  const tab = (name: string) => page.getByRole("link", { name, exact: true });
  await page.goto("/#watch");
  await tab("Play").click();
  await says(page, "The goal");
  const first = page.url();
  await tab("Play").click();
  await make(page, "Zip", 5, "easy");
  const second = page.url();
  await make(page, "Zip", 5, "easy");
  await page.evaluate(() => location.assign("#play"));
  await expect.poll(() => page.evaluate(() => location.href)).toBe(second);
  await page.evaluate(() => history.back());
  await expect.poll(() => page.evaluate(() => location.href)).toBe(first);
  await page.evaluate(() => history.back());
  await expect(tab("Watch")).toHaveAttribute("aria-current", "page");
});

test("the manual's address opens", async ({ page }) => {
  const manual = await readFile("../../docs/web.md", "utf8");
  await page.goto(`/${/#play\?\S*%0A\S*/.exec(manual)?.[0]}`);
  await shows(page, "1 . . 4\n8 . . .\n. . . 12");
});

test("two tabs play one game", async ({ page, context }) => {
  const other = await context.newPage();
  await Promise.all([page.goto(NUMBRIX), other.goto(NUMBRIX)]);
  await says(other, "The goal");
  await cell(page, 0, 1).click();
  await shows(other, "1 2 . 4\n8 . . .\n. . . 12");
});

test("a save of version 1 opens", async ({ page }) => {
  const moves = "place 2 0 9\nrestart\nplace 0 1 2\nplace 1 1 7\nerase 0 1\n";
  await openWithSave(page, `gridtour game 1\n${moves}`);
  await shows(page, "1 . . 4\n8 7 . .\n. . . 12");
  await expect(page.getByText("damaged")).toBeHidden();
});

const DAMAGED: [string, string, number][] = [
  ["cut short", "gridtour game 1\nplace 0 1 2\nplace 2 1 1", 3],
  ["with a bad line", "gridtour game 1\n<b>place</b>\nplace 0 1 2\n", 2],
  ["that writes on a clue", "gridtour game 1\nplace 0 1 2\nplace 0 0 5\n", 3],
  ["with no heading", "place 0 1 2\n", 1],
];

for (const [damage, save, line] of DAMAGED) {
  test(`a save ${damage} is explained, and what is left is kept`, async ({ page }) => {
    await openWithSave(page, save);
    await says(page, `Line ${line} cannot be read. Restored: 1 move.`);
    await shows(page, "1 2 . 4\n8 . . .\n. . . 12");
    expect(await page.locator("pre").textContent()).toBe(save);
    await cell(page, 0, 2).click();
    expect(await page.evaluate((key) => localStorage[`${key} damaged`], KEY)).toBe(save);
  });
}

test("a damaged note of the last puzzle is explained", async ({ page }) => {
  await page.goto("/");
  await page.evaluate(() => localStorage.setItem("gridtour latest", "{ <no> puzzle"));
  await page.getByRole("link", { name: "Play" }).click();
  await says(page, "The saved puzzle is damaged");
  await button(page, "New puzzle").click();
  await says(page, "The goal");
});

test("a game goes on where storage is forbidden, and says so", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { value: null }));
  await page.goto(NUMBRIX);
  await cell(page, 0, 1).click();
  await says(page, "This game is not being saved");
  await shows(page, "1 2 . 4\n8 . . .\n. . . 12");
});

test("a bad address is explained, and loses no game", async ({ page }) => {
  await page.goto(NUMBRIX);
  await cell(page, 0, 1).click();
  const refusals = [
    [ZIP.slice(0, -15), "may have been cut short"],
    [ZIP.slice(0, -1), "“zi” is not hidato, numbrix, zip, maze or fill"],
    [address("maze", ". . .\nwaypoints: 0,0 0,1 0,2"), "Maze has two waypoints"],
    [address("fill", "1 . 3"), "Fill has the number 1"],
    [address("<b>x</b>", "1 2"), "“<b>x</b>” is not"],
    [address("hidato", "1 .\n."), "Line 2, column 1"],
    ["/#play?clues=1+%E0%A4%A&kind=hidato", "Line 1, column 3"],
    [address("zip", "1 . 3"), "A Zip has waypoints"],
    [address("numbrix", "1 .\n. 4"), "There is no tour"],
    [address("hidato", "1 . .\n. . ."), "may have several solutions"],
    [address("hidato", `1${" .".repeat(20)}`), "up to 20 squares a side"],
  ];
  for (const [bad, words] of refusals) {
    await page.goto(bad);
    await says(page, words);
    await shows(page, "1 2 . 4\n8 . . .\n. . . 12");
  }
  await page.reload();
  await page.getByRole("link", { name: "Go back to your last game" }).click();
  await shows(page, "1 2 . 4\n8 . . .\n. . . 12");
  expect(await marked(page, "given")).toHaveLength(4);

  await page.goto("/#nowhere");
  await says(page, "“nowhere” is not tour, watch or play.");
});
