// Running the debug build, for the browser tests and the site check.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { ROOT } from "./tools.mjs";

export const BINARY =
  process.env.E2E_BINARY ?? resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/locksmith-site");

export interface Server {
  url: string;
  pid: number | undefined;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

/** Serves on a free port, or at `address`. For a content folder, pass `["--data", folder]`. */
export async function startServer(flags: string[] = [], address = "127.0.0.1:0", binary = BINARY): Promise<Server> {
  const child = spawn(binary, ["serve", "--listen", address, "--workers", "1", ...flags]);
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
    pid: child.pid,
    async stop(signal = "SIGKILL") {
      child.kill(signal);
      await closed;
    },
  };
}
