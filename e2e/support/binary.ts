// Running the built program.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { ROOT } from "../../scripts/tools.mjs";

export const BINARY =
  process.env.E2E_BINARY ?? resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/locksmith-site");

export interface Server {
  url: string;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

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

/** Serves on a free port, or at `address`. For a content folder, pass `["--data", folder]`. */
export async function startServer(flags: string[] = [], address = "127.0.0.1:0"): Promise<Server> {
  const child = spawn(BINARY, ["serve", "--listen", address, "--workers", "1", ...flags]);
  let log = "";
  child.stderr.on("data", (text) => {
    log += text;
  });
  const kill = (): boolean => child.kill("SIGKILL");
  process.once("exit", kill);
  const closed = once(child, "close").finally(() => process.off("exit", kill));

  const url = await new Promise<string>((found, failed) => {
    createInterface(child.stdout).on("line", (line) => {
      const printed = /http:\/\/\S+/.exec(line);
      if (printed) found(printed[0]);
    });
    closed.then(() => failed(new Error(`The server stopped before it was ready:\n${log}`)), failed);
  });
  return {
    url,
    async stop(signal = "SIGKILL") {
      child.kill(signal);
      await closed;
    },
  };
}
