// The built page, as any static host would serve it.

import { button, choose, expect, says, test } from "./page";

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
