import type { Locator, Page } from "@playwright/test";
import { button, cell, expect, field, select, test } from "./page";

const lane = (page: Page, name: string): Locator => page.getByRole("article", { name });
const counts = (page: Page, name: string): Locator => lane(page, name).getByRole("definition");

test.beforeEach(({ page }) => page.goto("/#watch"));

test("both searches step, run to their tours and reset", async ({ page }) => {
  await expect(counts(page, "Plain")).toHaveText(["0", "0"]);
  await button(page, "Step").click({ clickCount: 3 });
  await expect(counts(page, "Plain")).toHaveText(["3", "0"]);
  await expect(cell(lane(page, "Warnsdorff"), 0, 0)).toHaveAccessibleName(/: 1, start/);

  await select(page, "Speed", "fast");
  await button(page, "Run").click();
  await expect(counts(page, "Plain")).toHaveText(["288", "263"]);
  await expect(counts(page, "Warnsdorff")).toHaveText(["25", "0"]);
  await expect(page.getByText("Found a tour")).toHaveCount(2);
  await button(page, "Reset").click();
  await expect(counts(page, "Plain")).toHaveText(["0", "0"]);
});

test("a start with no tour is exhausted", async ({ page }) => {
  await cell(lane(page, "Plain"), 1, 0).click();
  await select(page, "Speed", "flat");
  await button(page, "Run").click();
  await expect(counts(page, "Plain")).toHaveText(["1,829,421", "1,829,421"]);
  await expect(page.getByText("No tour from here")).toHaveCount(2);
});

test("a search that would run for ages pauses", async ({ page }) => {
  await page.clock.install();
  await field(page, "Size").fill("12");
  await select(page, "Speed", "fast");
  await button(page, "Run").click();
  await expect(counts(page, "Plain").last()).not.toHaveText("0");
  await button(page, "Pause").click();

  // One batch may be on its way. If the search ran on, each leap of the clock would bring another.
  const events = async () => {
    const texts = await counts(page, "Plain").allTextContents();
    return texts.reduce((sum, text) => sum + Number(text.replaceAll(",", "")), 0);
  };
  const before = await events();
  for (let leap = 0; leap < 20; leap++) await page.clock.runFor(1000);
  expect(await events()).toBeLessThanOrEqual(before + 25);
});
