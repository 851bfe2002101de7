import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const PORT = 8417;

/** A browser that is named in the environment, or is on the PATH. */
function found(name: string): string {
  return (
    process.env[name.toUpperCase()] ??
    execSync(`command -v ${name} || echo ${name}`).toString().trim()
  );
}

export default defineConfig({
  testDir: "tests",
  reporter: "list",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  // These only stop a hang. No test depends on how quick anything is.
  timeout: 300_000,
  expect: { timeout: 60_000 },
  use: {
    baseURL: `http://127.0.0.1:${PORT}`,
    actionTimeout: 60_000,
  },
  projects: [
    { name: "chromium", use: { launchOptions: { executablePath: found("chromium") } } },
    {
      // An ordinary Firefox, driven through WebDriver BiDi.
      name: "firefox",
      grepInvert: /@chromium/,
      use: {
        browserName: "firefox",
        channel: "moz-firefox",
        launchOptions: { executablePath: found("firefox") },
      },
    },
  ],
  // The command that the manual gives.
  webServer: { command: `./serve ${PORT}`, port: PORT, timeout: 1_200_000, stderr: "ignore" },
});
