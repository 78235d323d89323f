// `npm test`, `npm run test:slow` and `npm run quick`. Each installs what it lacks, and runs its quickest steps first.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { attempt, needPackages, ROOT, run } from "./tools.mjs";

/**
 * The browser tests that `npm test` leaves to `npm run test:slow`: two folders, and a tag.
 * One command takes what matches and the other takes the rest, so no test can fall between them.
 */
const SLOW = String.raw`@slow\b|\b(slow|deploy)/\S+\.spec\.ts`;

const { values } = parseArgs({ options: { quick: { type: "boolean" }, slow: { type: "boolean" } } });

const unitTests = ["ui", "scripts", "bench"].flatMap((folder) =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter((name) => /\.test\.tsx?$/.test(name))
    .map((name) => join(folder, name)),
);

const CHECKS = [
  ["cargo", "fmt", "--check"],
  ["npx", "biome", "ci", "--error-on-warnings", "."],
  ["npx", "tsc"],
  ["node", "--import", "tsx", "--test", ...unitTests],
  ["cargo", "clippy", "--locked", "--all-targets", "--", "-D", "warnings"],
];

/**
 * Downloading programs and compiling Rust wait on different things, so they run side by side.
 * @param {string[]} flags For the installer.
 * @param {string[][]} commands
 */
async function runWhileInstalling(flags, commands) {
  const installer = spawn(process.execPath, [join(ROOT, "scripts/install-tools.mjs"), ...flags], { stdio: "inherit" });
  const installed = once(installer, "exit");
  const passed = commands.every((command) => attempt(command));
  // Even after a failure, as an installation cut short leaves the system's packages broken.
  const [status] = await installed;
  if (!passed || status !== 0) process.exit(1);
}

needPackages();
if (values.quick) {
  for (const command of [...CHECKS, ["cargo", "test", "--locked", "--lib"]]) run(command);
} else if (values.slow) {
  await runWhileInstalling(["--slow"], [["cargo", "build", "--locked"]]);
  const passed = [
    attempt(["npm", "run", "soak", "--", "--seconds", "45", "--debug"]),
    attempt(["npx", "playwright", "test", "--grep", SLOW]),
  ];
  if (passed.includes(false)) process.exit(1);
} else {
  // `cargo test` also builds the binary that Playwright drives.
  await runWhileInstalling([], [...CHECKS, ["cargo", "test", "--locked"]]);
  run(["npx", "playwright", "test", "--grep-invert", SLOW]);
}
