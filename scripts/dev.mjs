// `npm run dev`: serves data/ and a development bundle of ui/, and reloads the browser when either is saved.
// Rust is built once, unless DEV_BINARY names a binary to use. Arguments after `--` go to the server.

import { spawn } from "node:child_process";
import { watch } from "node:fs";
import { join } from "node:path";
import { needPackages, ROOT, run } from "./tools.mjs";

/** An editor's save is several events. */
const QUIET_MS = 30;
const TARGET = process.env.CARGO_TARGET_DIR ?? join(ROOT, "target");
const binary = process.env.DEV_BINARY ?? join(TARGET, "debug/locksmith-site");
const out = join(TARGET, "dev-bundle");

needPackages();
if (!process.env.DEV_BINARY) run(["cargo", "build"]);
const { bundle } = await import("../ui/build/bundle.mjs");

async function rebuild() {
  try {
    await bundle({ out, development: true, reload: true });
    return true;
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    return false;
  }
}

let latest = rebuild();
if (!(await latest)) process.exit(1);

/** @type {NodeJS.Timeout | undefined} */
let timer;
watch(join(ROOT, "ui"), { recursive: true }, () => {
  clearTimeout(timer);
  timer = setTimeout(() => {
    latest = latest.then(rebuild);
  }, QUIET_MS);
});

const server = spawn(binary, ["serve", "--watch", ...process.argv.slice(2)], {
  stdio: "inherit",
  env: { LOCKSMITH_DATA: join(ROOT, "data"), LOCKSMITH_WORKERS: "1", ...process.env, LOCKSMITH_BUNDLE: out },
});
server.on("exit", (code) => process.exit(code ?? 1));
for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM"])) process.on(signal, () => server.kill(signal));
