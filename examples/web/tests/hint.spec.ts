// Hints, step by step, and the check for mistakes.

import {
  address,
  button,
  cell,
  expect,
  make,
  marked,
  NUMBRIX,
  press,
  says,
  shows,
  test,
  ZIP,
} from "./page";

/** Its first hint is a trial, in four steps. */
const TRIAL = address("hidato", ". 4 5\n8 . 6\n. . .");

/** A colour count gives the link from its start. */
const POCKET = address(
  "zip",
  ". . . . .\n. . . . .\n. . . . .\n. . . . .\n. . . . .\nwaypoints: 3,3 2,2 1,1 0,3 3,2 4,0",
);

/** It has one solution, and no hint. */
const GUESSWORK = address(
  "numbrix",
  ". . . . . 24 .\n. . 6 . . . .\n. . . . . 32 .\n. . . 1 36 . .\n. . . . . 40 .\n. . . . . . .\n. . 49 . . . .",
);

for (const kind of ["Hidato", "Numbrix", "Zip"]) {
  test(`hints alone solve an expert ${kind}`, async ({ page }) => {
    await page.goto(NUMBRIX);
    await make(page, kind, 5, "expert");
    while (await button(page, "Hint").isEnabled()) {
      await button(page, "Hint").click();
      await button(page, "Do it").waitFor();
      expect(await marked(page, "because")).not.toEqual([]);
      await button(page, "Do it").click();
    }
    await says(page, "Solved");
  });
}

test("a hint comes a step at a time, and each marks what it names", async ({ page }) => {
  await page.goto(TRIAL);
  await button(page, "Hint").click();
  const steps: [RegExp, string[]][] = [
    [/1 of 4.*Suppose that 2 goes on \(2,.2\)\./, ["2,2"]],
    [/2 of 4.*Then 9 goes on \(0,.0\), since no other number is left/, ["0,0"]],
    [/3 of 4.*But then no number is left for \(2,.0\), so 2 cannot go on/, ["2,0", "2,2"]],
    [/4 of 4.*1 goes on \(2,.2\), since no other number is left/, ["2,2"]],
  ];
  for (const [nth, [words, squares]] of steps.entries()) {
    if (nth > 0) await button(page, "Next step").click();
    await says(page, words);
    expect(await marked(page, "because")).toEqual(squares);
    expect(await marked(page, "target")).toEqual(nth === 3 ? ["2,2"] : []);
    await expect(page.locator(".note.supposed")).toHaveCount([1, 2, 2, 0][nth]);
  }
  await button(page, "Previous step").click();
  await says(page, "3 of 4");
});

test("a count of colours shows them", async ({ page }) => {
  await page.goto(POCKET);
  await button(page, "Hint").click();
  await button(page, "Do it").waitFor();
  while ((await page.getByText(/squares round/).count()) === 0) {
    expect(await marked(page, "dark")).toEqual([]);
    await button(page, "Next step").click();
  }
  const fill = (mark: string) =>
    page
      .locator(`.cell.${mark}`)
      .evaluateAll((all) => [...new Set(all.map((one) => getComputedStyle(one).fill))]);
  const [light, dark] = [await fill("light"), await fill("dark")];
  expect([light.length, dark.length]).toEqual([1, 1]);
  expect(light).not.toEqual(dark);
});

test("a Zip's hint is at the head of the line, and explains what it trusts", async ({ page }) => {
  await page.goto(NUMBRIX);
  await make(page, "Zip", 7, "expert");
  let [head] = await page
    .getByRole("gridcell", { name: /waypoint 1(,|$)/ })
    .evaluateAll((all) => all.map((one) => one.dataset.square));
  for (;;) {
    await press(page, "h");
    await button(page, "Do it").waitFor();
    if (await button(page, "Why?").isVisible()) break;
    await button(page, "Do it").click();
    const [next = ""] = await marked(page, "current");
    const [row, col] = next.split(",").map(Number);
    await expect(cell(page, row, col)).toHaveAttribute(
      "aria-label",
      new RegExp(`line to \\(${head?.replace(",", ", ")}\\)`),
    );
    head = next;
  }
  while (await button(page, "Why?").isVisible()) {
    const trusting = await page.locator(".status.hint").elementHandle();
    await button(page, "Why?").click();
    await trusting?.waitForElementState("hidden");
    await button(page, "Do it").waitFor();
  }
  await expect(page.getByText("earlier hint")).toBeHidden();
});

test("the hinted square takes the hinted move", async ({ page }) => {
  await page.goto(TRIAL);
  await button(page, "Hint").click();
  await expect(page.getByLabel("Next number")).toHaveText("1");
  await cell(page, 0, 1).click();
  await cell(page, 2, 2).click();
  await shows(page, ". 4 5\n8 . 6\n. . 1");

  await page.goto(ZIP);
  await says(page, "Draw one line");
  await button(page, "Hint").click();
  await button(page, "Do it").waitFor();
  await cell(page, 0, 1).click();
  await expect(cell(page, 0, 0)).toHaveAttribute("aria-label", /line to \(0, 1\)/);
});

test("a mistake is marked as wrong, by a check and by a hint", async ({ page }) => {
  await page.goto(NUMBRIX);
  await cell(page, 0, 1).click();
  await button(page, "Check").click();
  await says(page, "No mistakes");
  await cell(page, 1, 2).click();
  await press(page, "1 0 ArrowDown 6 c");
  await says(page, "2 mistakes");
  expect(await marked(page, "fault")).toEqual(["1,2", "2,2"]);
  await press(page, "h");
  await says(page, "No solution has 10 on (1, 2)");
  expect([await marked(page, "fault"), await marked(page, "target")]).toEqual([["1,2"], []]);

  await page.goto(ZIP);
  await says(page, "Draw one line");
  await press(page, "Shift+ArrowRight Shift+ArrowDown c");
  await says(page, "1 mistake");
  expect(await marked(page, "fault")).toEqual(["0,1", "1,1"]);
  await expect(page.locator(".lines .wrong")).toHaveCount(1);
});

test("the keys mean the same with Caps Lock on", async ({ page }) => {
  await page.goto(TRIAL);
  await says(page, "The goal");
  const capital = (key: string, held = {}) =>
    page.getByRole("grid").dispatchEvent("keydown", { key, ...held });
  await capital("H");
  await says(page, "1 of 4");
  for (const held of [{}, {}, { shiftKey: true }, {}, {}]) await capital("H", held);
  await says(page, "4 of 4");
  await capital("H");
  await shows(page, ". 4 5\n8 . 6\n. . 1");
  await capital("C");
  await says(page, "No mistakes");
  await capital("Escape");
  await says(page, "The goal");
  await capital("Z", { ctrlKey: true });
  await shows(page, ". 4 5\n8 . 6\n. . .");
});

test("a puzzle with no short argument opens, and its hint gives the answer", async ({ page }) => {
  await page.goto(GUESSWORK);
  await expect(page.getByRole("heading", { name: "Numbrix guesswork" })).toBeVisible();
  await button(page, "Hint").click();
  await says(page, /No argument from here is short enough to follow; the solution has/);
  await button(page, "Do it").click();
  await button(page, "Check").click();
  await says(page, "No mistakes");
});
