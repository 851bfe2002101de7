// Writing numbers and drawing a line, with the mouse and with the keys.

import {
  address,
  button,
  cell,
  drag,
  expect,
  marked,
  NUMBRIX,
  press,
  says,
  shows,
  test,
  ZIP,
} from "./page";

test("the mouse counts on from a number, up or down", async ({ page }) => {
  await page.goto(NUMBRIX);
  await cell(page, 1, 0).click();
  await expect(page.getByLabel("Next number")).toHaveText("9");
  await cell(page, 1, 0).click();
  await cell(page, 1, 1).click();
  await cell(page, 1, 2).click();
  await shows(page, "1 . . 4\n8 7 6 .\n. . . 12");
  await button(page, "Erase").click();
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await shows(page, "1 . . 4\n8 7 . .\n. . . 12");

  // Each stroke jumps over squares, as a quick hand does.
  await drag(page, [
    [0, 0],
    [0, 3],
    [1, 3],
    [1, 0],
    [2, 0],
    [2, 3],
  ]);
  await shows(page, "1 2 3 4\n8 7 6 5\n9 10 11 12");
  await says(page, "Solved");
  await button(page, "Restart").click();
  await shows(page, "1 . . 4\n8 . . .\n. . . 12");
  await button(page, "Undo").click();
  await says(page, "Solved");
});

test("a diagonal drag touches no square beside it", async ({ page }) => {
  await page.goto(address("hidato", "1 . 5\n. . 4\n8 9 3"));
  await drag(page, [
    [0, 0],
    [1, 1],
    [2, 2],
  ]);
  await shows(page, "1 . 5\n. 2 4\n8 9 3");
});

test("the keyboard writes, erases, undoes and takes a hint", async ({ page }) => {
  await page.goto(NUMBRIX);
  await page.getByRole("grid").focus();
  await press(page, "7 ArrowRight 2 ArrowDown ArrowDown 1 0");
  await shows(page, "1 2 . 4\n8 . . .\n. 10 . 12");
  await press(page, "ArrowRight Enter ArrowLeft Backspace");
  await shows(page, "1 2 . 4\n8 . . .\n. . 11 12");
  await press(page, "Control+z Control+z Control+z h");
  await says(page, "3 goes on (0, 2)");
  await press(page, "h");
  await shows(page, "1 2 3 4\n8 . . .\n. . . 12");
});

test("a conflict is marked, and a hint takes back a mistake", async ({ page }) => {
  await page.goto(NUMBRIX);
  await cell(page, 1, 2).click();
  await says(page, "2 at (1, 2) is not a move from 1 at (0, 0).");
  expect(await marked(page, "fault")).toEqual(["0,0", "1,2"]);
  await press(page, "1 0");
  await says(page, "The goal");
  await button(page, "Hint").click();
  await says(page, "No solution has 10 on (1, 2)");
  await button(page, "Do it").click();
  await shows(page, "1 . . 4\n8 . . .\n. . . 12");
});

test("a Zip is drawn by mouse and keyboard, and never through a wall", async ({ page }) => {
  await page.goto(ZIP);
  await drag(page, [
    [0, 0],
    [1, 0],
  ]);
  await expect(button(page, "Undo")).toBeDisabled();
  await drag(page, [
    [0, 0],
    [0, 2],
    [2, 2],
  ]);
  await says(page, "misses waypoint 2");
  await press(page, "Shift+ArrowUp Shift+ArrowLeft Shift+ArrowLeft Shift+ArrowDown");
  await press(page, "Shift+ArrowRight Shift+ArrowRight");
  await says(page, "Solved");
});

test("undo and restart take back the pen and the selection", async ({ page }) => {
  const pen = page.getByLabel("Next number");
  await page.goto(NUMBRIX);
  await cell(page, 0, 1).click();
  await cell(page, 2, 3).click();
  await cell(page, 2, 2).click();
  await cell(page, 1, 0).click();
  await button(page, "Undo").click();
  await expect(pen).toHaveText("11");
  expect(await marked(page, "current")).toEqual(["2,3"]);
  await button(page, "Restart").click();
  await expect(pen).toHaveText("2");
  expect(await marked(page, "current")).toEqual([]);
  await button(page, "Undo").click();
  await expect(pen).toHaveText("11");

  // A save has no selections, so the move itself says where to go back to.
  await cell(page, 2, 2).click();
  await page.reload();
  await button(page, "Undo").click();
  await expect(pen).toHaveText("11");
  expect(await marked(page, "current")).toEqual(["2,2"]);
});

test("undo takes the keys back to the head of the line", async ({ page }) => {
  await page.goto(ZIP);
  await says(page, "The goal");
  await press(page, "Shift+ArrowRight Shift+ArrowDown Control+z Shift+ArrowRight Shift+ArrowDown");
  await press(page, "Shift+ArrowDown Backspace Shift+ArrowLeft Shift+ArrowLeft Shift+ArrowDown");
  await press(page, "Shift+ArrowRight Shift+ArrowRight");
  await says(page, "Solved");
});

for (const [kind, puzzle] of Object.entries({ Numbrix: NUMBRIX, Zip: ZIP })) {
  test(`a solved ${kind} stays solved until it is undone`, async ({ page }) => {
    await page.goto(puzzle);
    await drag(page, kind === "Zip" ? rows(2) : rows(3));
    await says(page, "Solved");
    await cell(page, 2, 1).click();
    await press(page, "Backspace 5 Shift+ArrowUp Enter");
    await drag(page, [
      [1, 1],
      [1, 2],
    ]);
    await expect(button(page, "Erase")).toBeDisabled();
    await says(page, "Solved");
    await button(page, "Undo").click();
    await says(page, "The goal");
  });
}

/** The corners of a line along each of three rows in turn. */
function rows(last: number): number[][] {
  return [
    [0, 0],
    [0, last],
    [1, last],
    [1, 0],
    [2, 0],
    [2, last],
  ];
}

test("the first digit of two is no conflict, until it is left alone", async ({ page }) => {
  await page.goto(NUMBRIX);
  await says(page, "The goal");
  // The wait for another digit ends only when the test says so.
  await page.evaluate(() => {
    const waits: (() => void)[] = [];
    Object.assign(window, { waits, setTimeout: (then: () => void) => waits.push(then) });
  });
  await press(page, "ArrowDown ArrowDown ArrowRight 1");
  await shows(page, "1 . . 4\n8 . . .\n. 1 . 12");
  expect(await marked(page, "fault")).toEqual([]);
  await press(page, "0 ArrowRight 1");
  await shows(page, "1 . . 4\n8 . . .\n. 10 1 12");
  expect(await marked(page, "fault")).toEqual([]);
  await page.evaluate("waits.forEach((then) => then())");
  await says(page, "conflict");
  await press(page, "1 ArrowUp 1 ArrowUp");
  await shows(page, "1 . . 4\n8 . 1 .\n. 10 11 12");
  await says(page, "conflict");
});

test("the keys turn the pen, and never lose the board", async ({ page }) => {
  await page.goto(address("hidato", "1 . 5\n. . 4\n8 9 3"));
  await says(page, "The goal");
  await press(page, "+ + - ArrowRight Enter");
  await shows(page, "1 6 5\n. . 4\n8 9 3");
  await button(page, "Undo").press("Enter");
  await expect(page.getByRole("grid")).toBeFocused();
  await button(page, "Hint").press("Enter");
  await button(page, "Do it").press("Enter");
  await expect(page.getByRole("grid")).toBeFocused();
});
