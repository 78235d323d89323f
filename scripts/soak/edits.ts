// An owner who edits the site, breaks it and mends it, over and over.

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const WAIT_MS = 30_000;

async function until(url: string, what: string, holds: (body: string) => boolean): Promise<void> {
  const deadline = performance.now() + WAIT_MS;
  while (!holds(await (await fetch(url)).text())) {
    if (performance.now() > deadline) throw new Error(`After ${WAIT_MS / 1000} s, ${what}.`);
    await sleep(50);
  }
}

/** One broken edit and one good one. It ends once the server has shown that it took each as it should. */
export async function breakAndMend(url: string, folder: string, round: number): Promise<void> {
  const [settings, article] = [join(folder, "site.toml"), join(folder, "blog/soak.md")];
  const tagline = `Soak round ${round}.`;
  const text = readFileSync(settings, "utf8");
  // One fault is found before V8 starts, and the other only once a whole site has been built.
  if (round % 2 === 0) writeFileSync(settings, `${text}\n[unclosed`);
  else {
    const front = 'title = "Soak"\nexcerpt = "Soak."\ndate = 2025-01-01\ncategory = "expert-advice"';
    writeFileSync(article, `+++\n${front}\n+++\n\nA [dead link](/nowhere).\n`);
  }
  await until(`${url}/healthz`, "the broken edit had not been refused", (body) => body.includes("stale"));

  rmSync(article, { force: true });
  writeFileSync(settings, text.replace(/^tagline = .*$/m, `tagline = "${tagline}"`));
  await until(`${url}/`, "the good edit had not been applied", (body) => body.includes(tagline));
  await until(`${url}/healthz`, "the content was still stale", (body) => !body.includes("stale"));
}
