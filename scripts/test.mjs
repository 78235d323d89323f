// `npm test`: installs what is missing, then runs every check, quickest first.
// `npm run quick` stops after the unit tests, and needs no browser.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { attempt, needPackages, ROOT, run } from "./tools.mjs";

needPackages();

const unitTests = readdirSync(join(ROOT, "ui"), { recursive: true, encoding: "utf8" })
  .filter((name) => /\.test\.tsx?$/.test(name))
  .map((name) => join("ui", name));

const CHECKS = [
  ["cargo", "fmt", "--check"],
  ["npx", "biome", "ci", "--error-on-warnings", "."],
  ["npx", "tsc"],
  ["node", "--import", "tsx", "--test", ...unitTests],
  ["cargo", "clippy", "--locked", "--all-targets", "--", "-D", "warnings"],
];

if (process.argv.includes("--quick")) {
  for (const command of [...CHECKS, ["cargo", "test", "--locked", "--lib"]]) run(command);
} else {
  // Downloading browsers and compiling Rust wait on different things, so they run side by side.
  const installer = spawn(process.execPath, [join(ROOT, "scripts/install-tools.mjs")], { stdio: "inherit" });
  const installed = once(installer, "exit");
  // `cargo test` also builds the binary that Playwright drives.
  const passed = [...CHECKS, ["cargo", "test", "--locked"]].every((command) => attempt(command));
  // Even after a failure, as an installation cut short leaves the system's packages broken.
  const [status] = await installed;
  if (!passed || status !== 0) process.exit(1);
  run(["npm", "run", "soak", "--", "--seconds", "45", "--debug"]);
  run(["npx", "playwright", "test"]);
}
