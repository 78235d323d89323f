// Running other people's servers for a test.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { isAbsolute, join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { onPath, ROOT } from "../../scripts/tools.mjs";

export interface Program {
  log(): string;
  signal(name: NodeJS.Signals): void;
  stop(): Promise<void>;
}

/** Resolves once `port` accepts connections. It has only the variables given, so no proxy setting leads it elsewhere. */
export async function startProgram([name = "", ...args]: string[], port: number, env = {}): Promise<Program> {
  const child = spawn(isAbsolute(name) ? name : (onPath(name) ?? name), args, { env });
  let log = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (text) => {
      log += text;
    });
  }
  const kill = (): boolean => child.kill();
  process.once("exit", kill);
  const closed = once(child, "close").finally(() => process.off("exit", kill));
  while (!(await accepts(port))) {
    if (await Promise.race([closed, pause(50)])) throw new Error(`${name} stopped before it was ready:\n${log}`);
  }
  return {
    log: () => log,
    signal: (signal) => child.kill(signal),
    async stop() {
      kill();
      await closed;
    },
  };
}

function accepts(port: number): Promise<boolean> {
  const socket = connect(port, "127.0.0.1");
  return once(socket, "connect")
    .then(() => true)
    .catch(() => false)
    .finally(() => socket.destroy());
}

/** A file of deploy/, with each key replaced by its value. */
export function shipped(name: string, changes: Record<string, string | number>): string {
  const keys = Object.keys(changes).map((key) => key.replace(/[.[\]]/g, "\\$&"));
  const text = readFileSync(join(ROOT, "deploy", name), "utf8");
  // In one pass, as a new port may contain an old one.
  return text.replace(new RegExp(keys.join("|"), "g"), (key) => String(changes[key]));
}
