// The Play view's mazes, fills and patterns of clues.

import { example } from "./example";
import {
  address,
  button,
  choose,
  drag,
  expect,
  field,
  make,
  NUMBRIX,
  numbers,
  says,
  select,
  shows,
  test,
} from "./page";

test("a Fill is played by dragging on from its start", async ({ page }) => {
  await page.goto(address("fill", "1 . . .\n# . . #"));
  await says(page, "From 1, count through every open square");
  await drag(page, [
    [0, 0],
    [0, 1],
    [1, 1],
    [1, 2],
    [0, 2],
    [0, 3],
  ]);
  await says(page, "Solved");
});

test("a Maze is played as a line", async ({ page }) => {
  await page.goto(address("maze", ". .\n. .\nwalls: 0,0-1,0\nwaypoints: 0,0 1,0"));
  await says(page, "cross no wall");
  await drag(page, [
    [0, 0],
    [0, 1],
    [1, 1],
    [1, 0],
  ]);
  await says(page, "Solved");
});

test("a seed gives the same Fill, and the same patterns of clues", async ({ page }) => {
  await page.goto(NUMBRIX);
  await make(page, "Fill", 6, "medium");
  await shows(page, example("puzzle -- generate 6 --seed 1 --piece wazir --holes"));
  await choose(page, "Numbrix");
  for (const [pattern, option] of [
    ["rim", "--rim"],
    ["quarter-turn", "--symmetry quarter-turn"],
  ]) {
    await select(page, "Clues", pattern ?? "");
    await make(page, "Numbrix", 7, "easy");
    await shows(
      page,
      example(`puzzle -- generate 7 --seed 1 --grade easy --piece wazir ${option}`),
    );
  }
});

test("a design that is not met leaves the game, and says what to change", async ({ page }) => {
  await page.goto(NUMBRIX);
  await shows(page, "1 . . 4\n8 . . .\n. . . 12");
  await choose(page, "Maze");
  await field(page, "Size").fill("4");
  await select(page, "Grade", "expert");
  await button(page, "New puzzle").click();
  await says(page, /No puzzle.*try another grade, size or pattern/);
  expect(await numbers(page)).toBe("1 . . 4\n8 . . .\n. . . 12");
});
