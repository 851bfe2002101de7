// A seed must give in WebAssembly what it gives the library's own examples in native code.

import { example } from "./example";
import { expect, field, make, NUMBRIX, numbers, says, test } from "./page";

const KINDS = {
  Hidato: () => "--piece king",
  Numbrix: () => "--piece wazir",
  Zip: (side: number) => `--piece wazir --waypoints --walls ${side}`,
  Maze: () => "--piece wazir --waypoints --most-clues 2 --walls unlimited",
};

const ORDERS = [
  [6, "easy", 0],
  [8, "medium", 7],
  [12, "hard", 2 ** 32 - 1],
  [7, "expert", 12345],
] as const;

for (const [kind, options] of Object.entries(KINDS)) {
  test(`a seed gives the same ${kind}`, async ({ page }) => {
    await page.goto(NUMBRIX);
    for (const [side, grade, seed] of ORDERS) {
      await make(page, kind, side, grade, seed);
      const native = `puzzle -- generate ${side} --grade ${grade} --seed ${seed} ${options(side)}`;
      const clues = () => new URLSearchParams(page.url().split("?")[1]).get("clues");
      await expect.poll(clues).toBe(example(native));
    }
  });
}

test("a seed gives the same tour", async ({ page }) => {
  await page.goto("/");
  await field(page, "Width").fill("50");
  await field(page, "Height").fill("40");
  await page.getByLabel("Closed tours only").check();
  await says(page, /A closed tour.*2,000 squares/);
  expect(await numbers(page)).toBe(example("tour -- knight 50x40 --closed --mixed --seed 0"));
});
