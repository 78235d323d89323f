// `npm run check-site -- DIR|URL`

import { statSync } from "node:fs";
import { resolve } from "node:path";
import { startServer } from "../site-server.ts";
import { needHeadlessChromium, run } from "../tools.mjs";
import { checkSite } from "./index.ts";

const USAGE =
  "Usage: npm run check-site -- DIR|URL\nGive one content folder, or an address such as http://127.0.0.1:3000";

async function checkAddress(url: string): Promise<boolean> {
  await needHeadlessChromium();
  const { paths, faults } = await checkSite(url, {
    onProgress: (done, total) => process.stderr.isTTY && process.stderr.write(`${done} of ${total} pages\r`),
  });
  for (const { path, kind, detail } of faults) console.log(`${path}: ${kind}: ${detail}`);
  console.log(`Pages checked: ${paths.length}. Faults: ${faults.length}.`);
  return faults.length === 0;
}

async function checkFolder(folder: string): Promise<boolean> {
  if (!process.env.E2E_BINARY) run(["cargo", "build"]);
  const server = await startServer(["--data", folder]);
  return checkAddress(server.url).finally(server.stop);
}

async function check([target, ...extra]: string[]): Promise<boolean> {
  if (!target || extra.length > 0) throw new Error(USAGE);
  if (/^https?:\/\//i.test(target) && URL.canParse(target)) return checkAddress(target);
  // npm runs scripts in the project's root, wherever the command was typed.
  const folder = resolve(process.env.INIT_CWD ?? "", target);
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return checkFolder(folder);
  throw new Error(`${target} is neither a folder nor an http(s) address.\n${USAGE}`);
}

try {
  process.exitCode = (await check(process.argv.slice(2))) ? 0 : 1;
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 2;
}
