// The few web globals that React and React Router expect and a bare isolate lacks.
// This runs as its own script, since esbuild hoists the shared chunk above an entry's other imports.

import { describeError } from "./describe-error.ts";

const { core } = Deno;

function log(...parts: unknown[]): void {
  core.ops.op_log_error(parts.map(describeError).join(" "));
}

/** A real timer takes a millisecond at least, and React sets one with no delay in every render. */
function setTimeout(task: () => void, ms = 0): number {
  if (ms > 0) return core.queueUserTimer(1, false, ms, () => queueMicrotask(task));
  Promise.resolve().then(task);
  return -1;
}

function clearTimeout(id: number): void {
  if (id >= 0) core.cancelTimer(id);
}

class URL {
  constructor(input: string, base?: string | URL) {
    const parts = core.ops.op_parse_url(String(input), base === undefined ? null : String(base));
    if (!parts) throw new TypeError("Invalid URL");
    const [href, origin, pathname, search, hash] = parts;
    Object.assign(this, { href, origin, pathname, search, hash, toString: () => href });
  }
}

Object.assign(globalThis, {
  setTimeout,
  clearTimeout,
  URL,
  // React measures every string it writes, only to find large Suspense boundaries. None is ever treated as large.
  Buffer: { byteLength: (): number => 0 },
  performance: { now: Date.now },
  console: { error: log, warn: log, log, info: log, debug: log },
});

// Left alone, a stray error would fail whichever render came next.
core.setReportExceptionCallback(log);
core.setUnhandledPromiseRejectionHandler((_promise, reason) => {
  log(reason);
  return true;
});
