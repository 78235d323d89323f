// Running the built program.

import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { BINARY } from "../../scripts/site-server.ts";

export { BINARY, type Server, startServer } from "../../scripts/site-server.ts";

export const execute = promisify(execFile);

const scratch = mkdtempSync(join(tmpdir(), "locksmith-e2e-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** An empty folder that is removed when this worker ends. */
export function emptyFolder(): string {
  return mkdtempSync(join(scratch, "folder-"));
}

/** A copy of the sample content, for a test to edit. */
export async function sampleContent(): Promise<string> {
  const folder = emptyFolder();
  await execute(BINARY, ["init", folder]);
  return folder;
}
