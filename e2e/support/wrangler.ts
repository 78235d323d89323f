// Cloudflare Pages' own local server, on loopback, with everything that would call out turned off.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { ROOT } from "../../scripts/tools.mjs";
import { emptyFolder, type Server } from "./binary.ts";

export interface Wrangler extends Server {
  log(): string;
}

export async function startWrangler(folder: string): Promise<Wrangler> {
  const home = emptyFolder();
  const program = join(ROOT, "node_modules/wrangler/wrangler-dist/cli.js");
  const flags = ["--ip=127.0.0.1", "--port=0", "--inspector-port=0", "--compatibility-date=2026-04-01"];
  const child = spawn(process.execPath, [program, "pages", "dev", folder, ...flags], {
    cwd: home,
    stdio: ["ignore", "pipe", "pipe"],
    env: {
      PATH: process.env.PATH,
      HOME: home,
      NO_COLOR: "1",
      WRANGLER_SEND_METRICS: "false",
      WRANGLER_SEND_ERROR_REPORTS: "false",
      // The banner is what looks for updates.
      WRANGLER_HIDE_BANNER: "true",
      CLOUDFLARE_CF_FETCH_ENABLED: "false",
    },
  });
  const kill = (): boolean => child.kill();
  process.once("exit", kill);
  const ended = once(child, "exit").finally(() => process.off("exit", kill));

  let log = "";
  const url = await new Promise<string>((found, failed) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (text) => {
        log += text;
        const printed = /Ready on (http:\/\/[\d.]+:\d+)\s/.exec(log)?.[1];
        if (printed) found(printed);
      });
    }
    ended.then(() => failed(new Error(`wrangler stopped before it was ready:\n${log}`)), failed);
  });
  return {
    url,
    log: () => log,
    async stop() {
      kill();
      await ended;
    },
  };
}
