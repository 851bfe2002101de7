import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { button, cell, choose, expect, field, marked, numbers, says, select, test } from "./page";

async function resize(page: Page, width: number, height: number) {
  await field(page, "Width").fill(String(width));
  await field(page, "Height").fill(String(height));
}

test.beforeEach(({ page }) => page.goto("/"));

test("a tour keeps to a hole, a wall, a start and an end", async ({ page }) => {
  await select(page, "Piece", "wazir");
  await resize(page, 4, 3);
  await cell(page, 0, 3).click();
  await choose(page, "Start");
  await cell(page, 0, 0).click();
  await choose(page, "End");
  await cell(page, 1, 3).click();
  await choose(page, "Wall");
  await cell(page, 0, 0).click();
  await expect.poll(() => marked(page, "target")).toEqual(["0,1", "1,0"]);
  await cell(page, 0, 1).click();
  await says(page, "It visits 11 squares, from (0, 0) to (1, 3).");
  expect(await numbers(page)).toBe("1 6 7 #\n2 5 8 11\n3 4 9 10");
  await expect(cell(page, 0, 0)).toHaveAccessibleName(/wall to \(0, 1\)/);

  // What falls off a smaller board comes back with the larger one.
  await resize(page, 2, 2);
  await says(page, "It visits 4 squares");
  await resize(page, 4, 3);
  await says(page, "It visits 11 squares, from (0, 0) to (1, 3).");
  await button(page, "Clear").click();
  await says(page, "It visits 12 squares");
});

test("a proof marks its squares", async ({ page }) => {
  await resize(page, 3, 3);
  await says(page, /There is no tour.*\(1,\s1\)/);
  expect(await marked(page, "fault")).toContain("1,1");
});

test("every piece has an answer, and every shape a tour", async ({ page }) => {
  await resize(page, 10, 10);
  const pieces = page.getByRole("combobox", { name: "Piece" }).getByRole("option");
  for (const piece of await pieces.allTextContents()) {
    await select(page, "Piece", piece);
    await says(page, piece === "Bishop" ? "There is no tour" : "It visits 100 squares");
  }
  await select(page, "Shape", "hexagon");
  await says(page, "It visits 37 squares");
  await expect(page.getByRole("gridcell")).toHaveCount(37);
  await select(page, "Piece", "knight");
  await select(page, "Shape", "cylinder");
  await resize(page, 5, 2);
  await says(page, "It visits 10 squares");
});

test("counts are the published ones, at any size", async ({ page }) => {
  await resize(page, 5, 5);
  await button(page, "Count the tours").click();
  await says(page, "1,728 tours");
  await page.getByLabel("Closed tours only").check();
  await expect(page.getByText("1,728")).toBeHidden();

  await select(page, "Piece", "king");
  await resize(page, 8, 8);
  await button(page, "Count the tours").click();
  await says(page, "961,742,089,476,282,321,684 closed tours");
  await select(page, "Piece", "knight");
  await select(page, "Shape", "torus");
  await resize(page, 4, 4);
  await button(page, "Count the tours").click();
  await says(page, "1,344 closed tours");
});

test("a count that cannot fit says that it gave up", async ({ page }) => {
  await resize(page, 40, 40);
  await button(page, "Count the tours").click();
  await says(page, /No count.*gave up/);
});

test("a long count shows progress, leaves the page alive, and is cancelled", async ({ page }) => {
  await resize(page, 50, 6);
  await button(page, "Count the tours").click();
  await says(page, /Counting.*steps/);
  await expect(page.locator("progress[value]")).toBeVisible();
  await choose(page, "Wall");
  await cell(page, 0, 0).click();
  await expect.poll(() => marked(page, "target")).toEqual(["1,2", "2,1"]);
  await button(page, "Cancel").click();
  await says(page, "The answer is not known.");
  await expect.poll(() => page.workers().length).toBe(0);
});

test("a bad size is kept, explained and not used", async ({ page }) => {
  for (const typed of ["51", "0", "eight", ""]) {
    await field(page, "Width").fill(typed);
    await expect(page.getByRole("alert")).toHaveText("Type a whole number from 1 to 50.");
    await expect(field(page, "Width")).toHaveValue(typed);
    await says(page, "It visits 48 squares");
  }
});

test("the picture is saved, with no network", async ({ page, context }) => {
  await says(page, "It visits 48 squares");
  await context.setOffline(true);
  await resize(page, 6, 5);
  await says(page, "It visits 30 squares");
  const saving = page.waitForEvent("download");
  await button(page, "Save picture").click();
  const picture = await readFile(await (await saving).path(), "utf8");
  expect(picture).toMatch(/^<svg.*6 wide and 5 high.*>30<\/text>.*<\/svg>\n$/s);
});
