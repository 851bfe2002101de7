// What comes out on paper: the Play view, and the booklet that the `puzzle` example writes.

import type { Page } from "@playwright/test";
import { example } from "./example";
import { button, expect, NUMBRIX, says, test } from "./page";

async function sheets(page: Page, format: string): Promise<number | undefined> {
  return (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g)?.length;
}

test("a puzzle prints alone, in greys, on one sheet", { tag: "@chromium" }, async ({ page }) => {
  await page.goto(NUMBRIX);
  await button(page, "Hint").click();
  await says(page, "Hint");
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await expect(page.getByText("Fill the board so that")).toBeVisible();
  await expect(page.locator("button:visible, a:visible, .status:visible")).toHaveCount(0);
  const paints = await page
    .locator(".board :is(.cell, rect, .token text, .line)")
    .evaluateAll((all) =>
      all.map((one) => getComputedStyle(one)).flatMap(({ fill, stroke }) => [fill, stroke]),
    );
  expect(paints).toContain("rgb(0, 0, 0)");
  expect(paints.filter((paint) => !/^(none|rgb\((\d+), \2, \2\))$/.test(paint))).toEqual([]);
  expect([await sheets(page, "A4"), await sheets(page, "Letter")]).toEqual([1, 1]);
});

test("a booklet is in order, and fits A4 and Letter", { tag: "@chromium" }, async ({ page }) => {
  const title = "</title><b>Tom&amp;Jerry";
  await page.setContent(example(`puzzle -- booklet 6 --count 13 --per-page 6 --title ${title}`));
  expect(await page.title()).toBe(title);
  await expect(page.getByRole("heading")).toHaveText(Array(5).fill(title));
  const captions = await page.locator("figcaption").allTextContents();
  const ratings = captions.slice(0, 13).map((caption) => Number(/rated (\d+)/.exec(caption)?.[1]));
  expect(ratings).toEqual(ratings.filter(Boolean).toSorted((one, other) => one - other));
  expect(captions.slice(13)).toEqual(ratings.map((_, nth) => `Puzzle ${nth + 1} solution`));

  await page.emulateMedia({ media: "print" });
  const spills = (one: Element) => one.scrollHeight > one.clientHeight + 1;
  for (const part of await page.locator("section, figure").all())
    expect(await part.evaluate(spills)).toBe(false);
  expect([await sheets(page, "A4"), await sheets(page, "Letter")]).toEqual([5, 5]);
});
