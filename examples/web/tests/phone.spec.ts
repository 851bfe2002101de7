// A small screen, and a finger.

import type { Page } from "@playwright/test";
import { button, cell, centre, expect, make, NUMBRIX, says, shows, test, ZIP } from "./page";

/** A finger goes through these squares, after it has rested on the first for so many seconds. */
async function stroke(page: Page, squares: number[][], rest = 0) {
  const screen = await page.context().newCDPSession(page);
  const points = await Promise.all(squares.map((square) => centre(page, square)));
  const began = Date.now() / 1000;
  for (const [nth, point] of [...points, null].entries()) {
    await screen.send("Input.dispatchTouchEvent", {
      type: nth === 0 ? "touchStart" : point ? "touchMove" : "touchEnd",
      touchPoints: point ? [point] : [],
      timestamp: began + (nth && rest + nth / 50),
    });
  }
}

// Firefox can only be given a mouse.
test.describe("a finger @chromium", () => {
  test.use({ viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true });

  test("taps, and drags on from the end of the line", async ({ page }) => {
    await page.goto(ZIP);
    for (const col of [0, 1, 2]) await cell(page, 0, col).tap();
    await stroke(page, [
      [0, 2],
      [1, 2],
      [1, 0],
      [2, 0],
      [2, 2],
    ]);
    await says(page, "Solved");
  });

  test("drags on from the chosen number, or after a rest", async ({ page }) => {
    await page.goto(NUMBRIX);
    await cell(page, 0, 0).tap();
    await stroke(page, [
      [0, 0],
      [0, 2],
    ]);
    await shows(page, "1 2 3 4\n8 . . .\n. . . 12");
    await stroke(
      page,
      [
        [0, 3],
        [1, 3],
        [1, 2],
      ],
      0.6,
    );
    await shows(page, "1 2 3 4\n8 . 6 5\n. . . 12");
  });

  for (const [name, view] of Object.entries({ numbers: NUMBRIX, line: ZIP, holes: "/#tour" })) {
    test(`scrolls with a swipe, and writes no ${name}`, async ({ page }) => {
      await page.goto(view);
      await cell(page, 2, 1).waitFor();
      await cell(page, 2, 1).scrollIntoViewIfNeeded();
      const scrolled = () => page.evaluate(() => scrollY);
      const before = await scrolled();
      await stroke(page, [
        [2, 1],
        [1, 1],
        [0, 1],
      ]);
      await expect.poll(scrolled).toBeGreaterThan(before);
      await expect(button(page, "Undo")).toBeDisabled();
    });
  }
});

async function isInView(page: Page, selector: string) {
  await expect(page.locator(`${selector}:visible`).last()).toBeInViewport({ ratio: 0.99 });
}

for (const [width, height] of [
  [320, 568],
  [375, 553],
  [390, 664],
  [667, 340],
  [844, 340],
]) {
  test(`board, hint and buttons are in view together on ${width}x${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.goto(NUMBRIX);
    const areInView = async () => {
      for (const part of [".toolbar", ".toolbar :is(h2, button)", ".board", ".buttons", ".status"])
        await isInView(page, `.game ${part}`);
    };
    for (const kind of ["Hidato", "Zip"]) {
      await make(page, kind, 9, "expert");
      await areInView();
      await page.evaluate(() => scrollTo(0, 0));
      await page.getByRole("grid").dispatchEvent("keydown", { key: "h" });
      await button(page, "Do it").waitFor();
      await areInView();
    }
    // No step has more words than these.
    await page
      .locator(".status p")
      .evaluate((words) => words.replaceChildren("sixteen letters ".repeat(10)));
    expect((await page.locator(".game").boundingBox())?.height).toBeLessThanOrEqual(height);
  });
}

test("a count comes into view", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await page.goto("/#tour?shape=rectangle&size=5x5&piece=knight");
  await button(page, "Count the tours").click();
  await says(page, "1,728");
  await expect(page.getByText("1,728")).toBeInViewport({ ratio: 1 });
});

test("no view is wider than the screen", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  for (const view of ["/#tour", "/#watch", NUMBRIX]) {
    await page.goto(view);
    await cell(page, 0, 0).first().waitFor();
    const widths = () => [
      document.documentElement.scrollWidth,
      document.documentElement.clientWidth,
    ];
    const [whole, seen] = await page.evaluate(widths);
    expect(whole).toBe(seen);
  }
});
