import { cell, choose, expect, marked, says, shows, test } from "./page";

test("where there is no tour, a path and a walk are offered and drawn", async ({ page }) => {
  await page.goto("/#tour?shape=rectangle&size=3x2&holes=1.0+1.2&start=0.0&end=0.2&piece=wazir");
  await says(page, "There is no tour");
  await choose(page, "Longest path");
  await says(page, /The longest path.*3 squares.*misses 1 square.*proved best/);
  await shows(page, "1 2 3\n# . #");
  expect(await marked(page, "missed")).toEqual(["1,1"]);

  await choose(page, "Shortest walk");
  await says(page, /The shortest walk.*5 visits.*proved best/);
  await shows(page, "1 2 5\n# 3 #");
  await expect(page.locator(".line")).toHaveAttribute("d", /M1\.12,0L1\.12,1M0\.88,1L0\.88,0/);

  // The route follows each edit, until there is a tour again.
  await cell(page, 0, 1).click();
  await says(page, "There is no route");
  await cell(page, 0, 1).click();
  await cell(page, 1, 1).click();
  await says(page, "An open tour");
  await expect(page.getByRole("radio", { name: "Longest path" })).toBeHidden();
});

test("a route that is not proved best says so", async ({ page }) => {
  const squares = Array.from({ length: 900 }, (_, nth) => [Math.floor(nth / 30), nth % 30]);
  const holes = squares.filter(
    ([row, col]) => (row * row * 7 + col * col * 3 + row * col) % 11 === 0,
  );
  const list = holes.map((hole) => hole.join(".")).join("+");
  await page.goto(`/#tour?shape=rectangle&size=30x30&holes=${list}&closed=yes&piece=silver`);
  await choose(page, "Shortest walk");
  await says(page, /The shortest walk found.*A better one may exist, but none has fewer than/);
});
