// The built page, as any static host would serve it.

import { test as base } from "@playwright/test";
import { button, choose, expect, NUMBRIX, says, test } from "./page";

test("the page loads whatever media type the module is given", async ({ page }) => {
  await page.route("**/*.wasm", async (route) => {
    await route.fulfill({ response: await route.fetch(), contentType: "application/octet-stream" });
  });
  await page.goto("/");
  await choose(page, "Check a tour");
  await button(page, "Try an example").click();
  await says(page, "It visits 12 squares");
});

test("the script carries Preact's notice", async ({ request }) => {
  const script = await (await request.get("/main.js")).text();
  expect(script).toMatch(/Preact.*Copyright.*Permission is hereby granted/s);
});

const BROKEN: [string, { status: number; body: string }, string][] = [
  [
    "is missing",
    { status: 404, body: "Not found" },
    "worker.js did not load: the server answered 404",
  ],
  ["is empty", { status: 200, body: "" }, "worker.js did not load: it is empty"],
  ["is another page", { status: 200, body: "<!doctype html>" }, "worker.js, is damaged"],
];

// The browser logs these faults, so the usual watch for logged errors is left out.
for (const [fault, response, words] of BROKEN) {
  base(`a worker's file that ${fault} is named as the cause`, async ({ page }) => {
    await page.route("**/worker.js", (route) => route.fulfill(response));
    await page.goto(NUMBRIX);
    await says(page, words);
    await expect(page.getByText(/address|saved puzzle/)).toBeHidden();
  });
}
