import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const PORT = 8417;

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
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
    },
  },
  // The command that the manual gives.
  webServer: { command: `./serve ${PORT}`, port: PORT, timeout: 1_200_000, stderr: "ignore" },
});
