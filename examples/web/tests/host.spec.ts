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
