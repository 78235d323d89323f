// `npm run dev`, in a copy of the project so that the checkout is never edited.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../scripts/tools.mjs";
import { BINARY, emptyFolder } from "./support/binary.ts";
import { h1 } from "./support/find.ts";
import { expect, test } from "./support/test.ts";

function copyProject() {
  const copy = emptyFolder();
  for (const name of ["ui", "data", "scripts", "package.json", "package-lock.json"]) {
    cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  }
  mkdirSync(join(copy, "node_modules"));
  for (const name of readdirSync(join(ROOT, "node_modules")).filter((name) => !name.startsWith("."))) {
    symlinkSync(join(ROOT, "node_modules", name), join(copy, "node_modules", name));
  }
  cpSync(join(ROOT, "package-lock.json"), join(copy, "node_modules/.installed-lock.json"));
  return copy;
}

test("saved changes appear in the open page, and an error names its line", async ({ page, open, allowError }) => {
  const copy = copyProject();
  const env = { ...process.env, DEV_BINARY: BINARY, CARGO_TARGET_DIR: join(copy, "target") };
  const dev = spawn("node", ["scripts/dev.mjs", "--listen", "127.0.0.1:0"], { cwd: copy, env });
  const exited = once(dev, "exit");
  let output = "";
  for (const stream of [dev.stdout, dev.stderr]) {
    stream.on("data", (text) => {
      output += text;
    });
  }

  /** Returns the line that changed. */
  function edit(name, from, to) {
    const text = readFileSync(join(copy, name), "utf8");
    writeFileSync(join(copy, name), text.replace(from, to));
    return text.slice(0, text.indexOf(from)).split("\n").length;
  }

  try {
    await expect.poll(() => output).toContain("Serving on");
    await open(`${/http:\/\/\S+/.exec(output)[0]}/locations/leeds`);

    edit("data/locations/leeds.toml", 'name = "Leeds"', 'name = "Loidis"');
    await expect(h1(page)).toHaveText("Locksmith in Loidis");

    edit("ui/components/Hero.tsx", 'say("town.title")', 'say("town.title").replace("Locksmith", "Keys cut")');
    await expect(h1(page)).toHaveText("Keys cut in Loidis");

    allowError(/status of 500/);
    const line = edit("ui/components/Hero.tsx", "<RatingBadge most={2} />", "{say.missing.member}");
    await expect(h1(page)).toHaveText("Sorry, we can't show this page");
    await expect.poll(() => output).toContain(`ui/components/Hero.tsx:${line}:`);

    edit("ui/components/Hero.tsx", "{say.missing.member}", "<RatingBadge most={2} />");
    await expect(h1(page)).toHaveText("Keys cut in Loidis");
  } finally {
    await page.close();
    dev.kill();
    await exited;
  }
});
