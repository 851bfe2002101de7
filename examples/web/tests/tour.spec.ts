import {
  button,
  cell,
  centre,
  choose,
  expect,
  field,
  marked,
  numbers,
  resize,
  savedPicture,
  says,
  select,
  shows,
  test,
} from "./page";

test.beforeEach(({ page }) => page.goto("/"));

test("a tour keeps to a hole, a wall, a start and an end", async ({ page }) => {
  await select(page, "Piece", "wazir");
  await resize(page, 4, 3);
  await cell(page, 0, 3).click();
  await choose(page, "Start");
  await cell(page, 0, 0).click();
  await choose(page, "End");
  await cell(page, 1, 3).click();
  await choose(page, "Wall");
  await cell(page, 0, 0).click();
  await expect.poll(() => marked(page, "target")).toEqual(["0,1", "1,0"]);
  await cell(page, 0, 1).click();
  await says(page, "It visits 11 squares, from (0, 0) to (1, 3).");
  expect(await numbers(page)).toBe("1 6 7 #\n2 5 8 11\n3 4 9 10");
  await expect(cell(page, 0, 0)).toHaveAccessibleName(/wall to \(0, 1\)/);

  // What falls off a smaller board comes back with the larger one.
  await resize(page, 2, 2);
  await says(page, "It visits 4 squares");
  await resize(page, 4, 3);
  await says(page, "It visits 11 squares, from (0, 0) to (1, 3).");
  await button(page, "Clear").click();
  await says(page, "It visits 12 squares");
});

test("a proof marks its squares", async ({ page }) => {
  await resize(page, 3, 3);
  await says(page, /There is no tour.*\(1,\s1\)/);
  expect(await marked(page, "fault")).toContain("1,1");
});

test("every piece has an answer, and every shape a tour", async ({ page }) => {
  await resize(page, 10, 10);
  const pieces = page.getByRole("combobox", { name: "Piece" }).getByRole("option");
  for (const piece of await pieces.allTextContents()) {
    await select(page, "Piece", piece);
    await says(page, piece === "Bishop" ? "There is no tour" : "It visits 100 squares");
  }
  await select(page, "Shape", "hexagon");
  await says(page, "It visits 37 squares");
  await expect(page.getByRole("gridcell")).toHaveCount(37);
  await select(page, "Piece", "knight");
  await select(page, "Shape", "cylinder");
  await resize(page, 5, 2);
  await says(page, "It visits 10 squares");
});

test("counts are the published ones, at any size", async ({ page }) => {
  await resize(page, 5, 5);
  await button(page, "Count the tours").click();
  await says(page, "1,728 tours");
  await page.getByLabel("Closed tours only").check();
  await expect(page.getByText("1,728")).toBeHidden();

  await select(page, "Piece", "king");
  await resize(page, 8, 8);
  await button(page, "Count the tours").click();
  await says(page, "961,742,089,476,282,321,684 closed tours");
  await select(page, "Piece", "knight");
  await select(page, "Shape", "torus");
  await resize(page, 4, 4);
  await button(page, "Count the tours").click();
  await says(page, "1,344 closed tours");
});

test("a count that cannot fit says that it gave up", async ({ page }) => {
  await resize(page, 40, 40);
  await button(page, "Count the tours").click();
  await says(page, /No count.*gave up/);
});

test("a long count shows progress, leaves the page alive, and is cancelled", async ({ page }) => {
  await resize(page, 50, 6);
  await button(page, "Count the tours").click();
  await says(page, /Counting.*steps/);
  await expect(page.locator("progress[value]")).toBeVisible();
  await choose(page, "Wall");
  await cell(page, 0, 0).click();
  await expect.poll(() => marked(page, "target")).toEqual(["1,2", "2,1"]);
  await button(page, "Cancel").click();
  await says(page, "The answer is not known.");
  await expect.poll(() => page.workers().length).toBe(0);
});

test("a bad size is kept, explained and not used", async ({ page }) => {
  for (const typed of ["51", "0", "eight", ""]) {
    await field(page, "Width").fill(typed);
    await expect(page.getByRole("alert")).toHaveText(
      "Type a whole number from 1 to 50. The width is still 8.",
    );
    await expect(field(page, "Width")).toHaveValue(typed);
    await says(page, "It visits 48 squares");
  }
});

test("the picture is saved, with no network", async ({ page, context }) => {
  await says(page, "It visits 48 squares");
  await context.setOffline(true);
  await resize(page, 6, 5);
  await says(page, "It visits 30 squares");
  expect(await savedPicture(page)).toMatch(/^<svg.*It visits 30 squares.*>30<\/text>.*<\/svg>\n$/s);
});

test("a size that passes the limit as it is typed leaves none of its digits in force", async ({
  page,
}) => {
  await field(page, "Width").selectText();
  await page.keyboard.type("100");
  await expect(page.getByRole("alert")).toContainText("from 1 to 50. The width is still 8.");
  await says(page, "It visits 48 squares");
});

test("the ends of a closed tour", async ({ page }) => {
  await page.goto("/#tour?shape=rectangle&size=6x6&start=2.2&end=2.2&piece=knight");
  await says(page, "tick “Closed tours only”");
  await page.getByLabel("Closed tours only").check();
  await says(page, /A closed tour.*from \(2,\s2\)/);
  await button(page, "Count the tours").click();
  await says(page, /19,724 closed tours.*both directions, so that is 9,862 loops/);
  await choose(page, "End");
  await cell(page, 5, 5).click();
  await says(page, /needs a move from its end \(5,\s5\) to its start \(2,\s2\)/);
});

test("the only tour is said to be so, and is counted", async ({ page }) => {
  for (const size of ["2x1", "3x2"]) {
    await page.goto(`/#tour?shape=rectangle&size=${size}&closed=yes&piece=wazir`);
    await says(page, "A closed tour");
    await button(page, "Count the tours").click();
    await says(page, /1 closed tour[^s]/);
    await button(page, "Find another").click();
    await says(page, "There is no other tour");
  }
  await page.goto("/#tour?shape=rectangle&size=2x2&start=0.0&piece=wazir");
  await says(page, "It visits 4 squares");
  for (let press = 0; press < 4; press++) {
    const other = (await numbers(page)) === "1 2\n4 3" ? "1 4\n2 3" : "1 2\n4 3";
    await button(page, "Find another").click();
    await shows(page, other);
  }
});

test("a wall is shown only to a piece that it binds", async ({ page }) => {
  await page.goto("/#tour?shape=rectangle&size=6x6&walls=0.0-1.2&piece=knight");
  await expect(cell(page, 0, 0)).toHaveAccessibleName(/wall to \(1, 2\)/);
  await select(page, "Piece", "wazir");
  await expect(page.getByText("Not shown: 1 wall")).toBeVisible();
  await expect(cell(page, 0, 0)).not.toHaveAccessibleName(/wall/);
  await select(page, "Piece", "knight");
  await expect(cell(page, 0, 0)).toHaveAccessibleName(/wall to \(1, 2\)/);
});

test("a hexagon comes and goes with its piece", async ({ page }) => {
  const [piece, shape] = ["Piece", "Shape"].map((name) => page.getByRole("combobox", { name }));
  await select(page, "Piece", "king");
  await select(page, "Shape", "hexagon");
  await expect(piece).toHaveValue("hex");
  await select(page, "Shape", "torus");
  await expect(piece).toHaveValue("king");
  await select(page, "Shape", "hexagon");
  await select(page, "Piece", "rook");
  await expect(shape).toHaveValue("torus");
  await says(page, "It visits 48 squares");
});

test("a drag makes a hole of each square, or fills each, and is undone as one", async ({
  page,
}) => {
  const drag = async (from: number[], to: number[]) => {
    const [start, end] = [await centre(page, from), await centre(page, to)];
    await page.mouse.move(start.x, start.y);
    await page.mouse.down();
    await page.mouse.move(end.x, end.y, { steps: 2 });
    await page.mouse.up();
  };
  await drag([1, 1], [1, 4]);
  await expect.poll(() => marked(page, "hole")).toEqual(["1,1", "1,2", "1,3", "1,4"]);
  await drag([1, 3], [1, 6]);
  await expect.poll(() => marked(page, "hole")).toEqual(["1,1", "1,2"]);
  await button(page, "Undo").click();
  await expect.poll(() => marked(page, "hole")).toHaveLength(4);
  await select(page, "Shape", "hexagon");
  await button(page, "Clear").click();
  await drag([2, 3], [4, 3]);
  await expect.poll(() => marked(page, "hole")).toEqual(["2,3", "3,3", "4,3"]);
});

test("a colour proof leaves the colours in sight, on the screen and in its picture", async ({
  page,
}) => {
  await page.goto("/#tour?shape=rectangle&size=3x3&closed=yes&piece=wazir");
  await says(page, "5 light and 4 dark");
  expect(await marked(page, "light")).toEqual(await marked(page, "fault"));
  const style = (row: number, col: number) =>
    cell(page, row, col).evaluate((one) => {
      const { fill, stroke } = getComputedStyle(one);
      return { fill, stroke };
    });
  const [light, dark] = [await style(0, 0), await style(0, 1)];
  expect([light.fill, dark.fill]).toEqual(["rgb(248, 243, 230)", "rgb(183, 159, 114)"]);
  const picture = await savedPicture(page);
  expect(picture.split(`fill="${light.fill}" stroke="${light.stroke}"`)).toHaveLength(6);
  expect(picture).toMatch(/>There is no tour<\/text>.*Every move changes colour/s);
});

test("on a phone, a tab takes a finger and each result is in view", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await resize(page, 5, 5);
  for (const tab of await page.locator("nav > :visible, .segments > :visible").all()) {
    expect((await tab.boundingBox())?.height).toBeGreaterThanOrEqual(44);
  }
  await button(page, "Find another").click();
  await expect(page.getByRole("grid")).toBeInViewport({ ratio: 0.99 });
  await expect(page.getByText("It visits 25 squares")).toBeInViewport({ ratio: 0.99 });
  await button(page, "Count the tours").evaluate((one) => one.scrollIntoView({ block: "end" }));
  await button(page, "Count the tours").click();
  await expect(page.getByText("Each way to number")).toBeInViewport({ ratio: 0.99 });
});
