// A board that a visitor has drawn is kept, and has an address.

import { button, cell, expect, marked, says, select, test } from "./page";

const QUERY =
  "shape=cylinder&size=4x3&holes=0.3+2.1&walls=0.0-0.1&start=0.0&end=1.0&closed=yes&piece=king";

test("a map survives a reload, another visit and Clear", async ({ page }) => {
  await page.goto("/");
  await select(page, "Piece", "king");
  await cell(page, 0, 3).click();
  await expect(page).toHaveURL("/#tour?shape=rectangle&size=8x6&holes=0.3&piece=king");
  await page.reload();
  await says(page, "It visits 47 squares");
  await page.goto("/?again");
  await says(page, "It visits 47 squares");
  await page.getByRole("link", { name: "Watch" }).click();
  await page.getByRole("link", { name: "Tour" }).click();
  await expect(page).toHaveURL(/holes=0\.3/);
  await button(page, "Clear").click();
  await says(page, "It visits 48 squares");
  await button(page, "Undo").click();
  await says(page, "It visits 47 squares");
});

test("an address holds the whole question, and does not take the place of one's own", async ({
  page,
}) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("/");
  await cell(page, 5, 7).click();
  await page.goto(`/#tour?${QUERY}`);
  await says(page, /A closed tour.*10 squares, from \(0,\s0\) to \(1,\s0\)/);
  await expect(cell(page, 0, 0)).toHaveAccessibleName(/wall to \(0, 1\)/);
  await button(page, "Copy link").click();
  await button(page, "Link copied").waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(`#tour?${QUERY}`);
  await page.goto("/?again");
  await expect.poll(() => marked(page, "hole")).toEqual(["5,7"]);
});

test("a bad address is explained, and loses no map", async ({ page }) => {
  await page.goto("/");
  await cell(page, 5, 7).click();
  for (const [query, words] of [
    [QUERY.slice(0, -1), "may have been cut short"],
    [QUERY.replace("2.1", "<b>"), "“<b>” is not a square"],
    [QUERY.replace("walls", "wall"), "“wall” is not a part"],
    [QUERY.replace("4x3", "400x3"), "up to 50 squares a side"],
    [QUERY.replace("0.0-0.1", "0.0-0.0"), "needs two squares"],
    ["shape=hexagon&size=3&piece=king", "Only the Hex piece"],
  ]) {
    await page.goto(`/#tour?${query}`);
    await says(page, words);
    expect(await marked(page, "hole")).toEqual(["5,7"]);
  }
});
