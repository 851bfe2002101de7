// Runs one of the library's own examples, in native code.

import { execFileSync } from "node:child_process";

/** What it prints, with single spaces. */
export function example(command: string): string {
  const run = `run --quiet --profile test --all-features --example ${command}`.split(" ");
  const text = execFileSync("cargo", run, { cwd: "../..", encoding: "utf8" });
  return text.replace(/^ +/gm, "").replace(/ +/g, " ").trim();
}
