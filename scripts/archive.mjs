// `npm run archive [-- --binary FILE --out DIR --level 1-9]`: packs all that a server needs into one file.

import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { machine } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { assemble, binaryToPack, outputOf, TARGET, withStage } from "./release.mjs";
import { ROOT } from "./tools.mjs";

withStage((stage) => {
  const { values } = parseArgs({
    options: {
      binary: { type: "string" },
      out: { type: "string", default: join(TARGET, "archive") },
      level: { type: "string", default: "6" },
    },
  });
  if (!/^[1-9]$/.test(values.level)) throw new Error(`--level is gzip's, from 1 to 9, and not "${values.level}".`);
  const { binary, version } = binaryToPack(values.binary);
  const name = `locksmith-site-${version}-linux-${machine()}`;
  const folder = join(stage, name);
  const glibc = assemble(binary, folder, folder);
  cpSync(join(ROOT, "deploy"), join(folder, "deploy"), {
    recursive: true,
    filter: (path) => path !== join(ROOT, "deploy/package"),
  });
  writeFileSync(
    join(folder, "README"),
    `${outputOf([binary, "--version"])}\nThis needs ${machine()} Linux with glibc ${glibc} or later.\nStart with docs/archive.md.\n`,
  );

  const archive = resolve(values.out, `${name}.tar.gz`);
  mkdirSync(values.out, { recursive: true });
  // The service runs as a user of its own, whatever the builder's account and umask were.
  const access = ["--owner=0", "--group=0", "--numeric-owner", "--mode=u=rwX,go=rX"];
  outputOf(["tar", "--create", ...access, "-I", `gzip -${values.level}`, "--file", archive, "-C", stage, name]);
  console.log(`Wrote ${archive}, which needs glibc ${glibc} or later.`);
});
