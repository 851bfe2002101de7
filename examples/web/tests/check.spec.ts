import { button, choose, expect, field, marked, savedPicture, says, select, test } from "./page";

test.beforeEach(async ({ page }) => {
  await page.goto("/");
  await choose(page, "Check a tour");
});

test("a tour passes, and its first fault is marked", async ({ page }) => {
  await button(page, "Try an example").click();
  await says(page, "It visits 12 squares, from (0, 0) to (1, 0).");
  await field(page, "A numbered board").fill("My tour\r\n1;4;7;10\r\n12;9;2;5\r\n3;6;8;11\r\n");
  await says(page, "The piece cannot move from (0, 2) to 8 at (2, 2).");
  expect(await marked(page, "fault")).toEqual(["0,2", "2,2"]);
  await field(page, "A numbered board").fill("1,4,7,10\n12,9,2,5\n3,6,11,8\n,,,");
  await says(page, "It visits 12 squares");
});

test("a mark that is in doubt can be declared", async ({ page }) => {
  await select(page, "Piece", "king");
  await field(page, "A numbered board").fill("1 2\nx 3");
  await says(page, /Line 2, column 1.*“Mark for a hole”/);
  await field(page, "Mark for a hole").fill("x");
  await says(page, "It visits 3 squares");
});

test("bad text is explained, stays text, and is not lost", async ({ page }) => {
  const text = "1 2\n<b>3</b> 4";
  await field(page, "A numbered board").fill(text);
  await says(page, 'Line 2, column 1: "<b>3</b>"');
  await expect(page.locator("b")).toHaveCount(0);
  await page.getByRole("link", { name: "Watch" }).click();
  await page.getByRole("link", { name: "Tour" }).click();
  await expect(field(page, "A numbered board")).toHaveValue(text);
});

test("a board that is too large to draw is still checked", async ({ page }) => {
  await select(page, "Piece", "wazir");
  await field(page, "A numbered board").fill(Array.from({ length: 60 }, (_, n) => n + 1).join(" "));
  await says(page, "It visits 60 squares");
  await expect(page.getByText("too large to draw")).toBeVisible();
});

test("the checker has a piece of its own, which its example sets", async ({ page }) => {
  await choose(page, "Find a tour");
  await field(page, "Width").fill("5");
  await button(page, "Count the tours").click();
  await says(page, "37,568 tours");
  await choose(page, "Check a tour");
  await select(page, "Piece", "king");
  await button(page, "Try an example").click();
  await says(page, "It visits 12 squares");
  await select(page, "Piece", "rook");
  await choose(page, "Find a tour");
  await says(page, "37,568 tours");
  await expect(page.getByRole("combobox", { name: "Piece" })).toHaveValue("knight");
});

test("a shape can be chosen, and a fault is saved with its reason", async ({ page }) => {
  await select(page, "Piece", "wazir");
  await field(page, "A numbered board").fill("1 3 2");
  await says(page, "Not a tour");
  expect(await savedPicture(page)).toMatch(/>Not a tour<\/text>.*cannot move/s);
  await select(page, "Shape", "cylinder");
  await says(page, "It visits 3 squares");
  await field(page, "A numbered board").fill(" 1 2\n6 7 3\n 5 4");
  await says(page, "choose the Hexagon shape");
  await select(page, "Shape", "hexagon");
  await says(page, "It visits 7 squares");
  await expect(page.getByRole("gridcell")).toHaveCount(7);
});
