import { button, cell, expect, marked, numbers, resize, says, select, test } from "./page";

test.beforeEach(({ page }) => page.goto("/"));

test("a tour and a count keep to the symmetry, and so does the address", async ({ page }) => {
  await resize(page, 6, 6);
  await page.getByLabel("Closed tours only").check();
  await select(page, "Symmetry", "quarter-turn");
  await page.reload();
  await expect(page.getByRole("combobox", { name: "Symmetry" })).toHaveValue("quarter-turn");
  expect(page.url()).toContain("symmetry=quarter-turn");
  await says(page, "It visits 36 squares");

  // The turn takes each square a quarter of the way round the tour, one way or the other.
  const rows = (await numbers(page)).split("\n").map((row) => row.split(" ").map(Number));
  const shifts = rows.flatMap((row, down) =>
    row.map((number, across) => (rows[across][5 - down] - number + 36) % 36),
  );
  expect([[9], [27]]).toContainEqual([...new Set(shifts)]);
  await button(page, "Count the tours").click();
  await says(page, "10 closed tours");
});

test("a proof marks a square and its image, and no route stands in", async ({ page }) => {
  await resize(page, 8, 8);
  await page.getByLabel("Closed tours only").check();
  await select(page, "Symmetry", "quarter-turn");
  await says(page, /There is no tour with this symmetry.*16 moves away/);
  expect(await marked(page, "fault")).toEqual(["0,0", "0,7"]);
  await expect(page.getByRole("radio", { name: "Longest path" })).toHaveCount(0);
});

test("a symmetry that the board lacks is explained in the page's words", async ({ page }) => {
  await select(page, "Symmetry", "quarter-turn");
  await says(page, "No tour can have the quarter turn, since the board is not square");
  await select(page, "Piece", "king");
  await select(page, "Symmetry", "left-right");
  await cell(page, 0, 0).click();
  await says(page, /lacks the left-right mirror: the hole at \(0,\s0\) has no match at \(0,\s7\)/);
  await cell(page, 0, 7).click();
  await says(page, "It visits 46 squares");
});

test("an address with an unknown symmetry holds no board", async ({ page }) => {
  await page.goto("/#tour?shape=rectangle&size=6x6&symmetry=spiral&piece=knight");
  await says(page, "“spiral” is not a symmetry");
});
