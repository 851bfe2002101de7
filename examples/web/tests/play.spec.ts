import type { Page } from "@playwright/test";
import {
  address,
  button,
  cell,
  centre,
  choose,
  expect,
  field,
  marked,
  NUMBRIX,
  says,
  select,
  shows,
  test,
  ZIP,
} from "./page";

async function drag(page: Page, squares: number[][]) {
  for (const [nth, square] of squares.entries()) {
    const { x, y } = await centre(page, square);
    await page.mouse.move(x, y);
    if (nth === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

async function press(page: Page, keys: string) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

for (const kind of ["Hidato", "Numbrix", "Zip"]) {
  test(`hints alone solve a hard ${kind}`, async ({ page }) => {
    await page.goto(NUMBRIX);
    await choose(page, kind);
    await field(page, "Size").fill("5");
    await select(page, "Grade", "hard");
    await page.getByLabel("Seed").fill("1");
    await button(page, "New puzzle").click();
    await expect(page.getByRole("heading", { name: `${kind} hard` })).toBeVisible();
    while (await button(page, "Hint").isEnabled()) {
      await button(page, "Hint").click();
      await button(page, "Do it").waitFor();
      expect(await marked(page, "because")).not.toEqual([]);
      await button(page, "Do it").click();
    }
    await says(page, "Solved");
  });
}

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

test.describe("on a phone", () => {
  test.use({ viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true });

  test("a finger taps and drags", async ({ page, context }) => {
    await page.goto(ZIP);
    for (const col of [0, 1, 2]) await cell(page, 0, col).tap();
    const screen = await context.newCDPSession(page);
    for (const [nth, square] of [
      [0, 2],
      [1, 2],
      [1, 0],
      [2, 0],
      [2, 2],
    ].entries()) {
      const type = nth === 0 ? "touchStart" : "touchMove";
      await screen.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: [await centre(page, square)],
      });
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await says(page, "Solved");
  });

  test("no view is wider than the screen", async ({ page }) => {
    for (const view of ["/#tour", "/#watch", NUMBRIX]) {
      await page.goto(view);
      await cell(page, 0, 0).first().waitFor();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    }
  });
});
