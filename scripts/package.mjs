// `npm run package [-- --binary FILE --out DIR]`: makes the Debian package.

import { cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { assemble, binaryToPack, outputOf, TARGET, withStage } from "./release.mjs";
import { needAll, ROOT } from "./tools.mjs";

/** Where each folder of deploy/package goes. */
const PLACES = { DEBIAN: "DEBIAN", caddy: "usr/share/locksmith-site/caddy", systemd: "lib/systemd/system" };

withStage((stage) => {
  const { values } = parseArgs({
    options: { binary: { type: "string" }, out: { type: "string", default: join(TARGET, "package") } },
  });
  needAll({ "dpkg-deb": "dpkg" });
  const { binary, version } = binaryToPack(values.binary);
  const papers = join(stage, "usr/share/doc/locksmith-site");
  const glibc = assemble(binary, join(stage, "usr/lib/locksmith-site"), papers);
  writeFileSync(join(papers, "copyright"), "The notices of all that this program is built from are in licences/.\n");
  mkdirSync(join(stage, "usr/bin"));
  symlinkSync("../lib/locksmith-site/bin/locksmith-site", join(stage, "usr/bin/locksmith-site"));
  for (const [name, place] of Object.entries(PLACES)) {
    cpSync(join(ROOT, "deploy/package", name), join(stage, place), { recursive: true });
  }

  const control = {
    Package: "locksmith-site",
    // With the time, so that apt takes each later build for an upgrade.
    Version: `${version}+${new Date().toISOString().replace(/\D/g, "").slice(0, 14)}`,
    Architecture: outputOf(["dpkg", "--print-architecture"]).trim(),
    Maintainer: "locksmith-site <root@localhost>",
    "Installed-Size": Number.parseInt(outputOf(["du", "-sk", stage]), 10),
    Depends: `caddy (>= 2.6), ca-certificates, passwd, libc6 (>= ${glibc}), libgcc-s1`,
    Section: "web",
    Priority: "optional",
    Description: "Websites for UK locksmiths, each with an editor for its owner",
  };
  const fields = Object.entries(control).map(([name, value]) => `${name}: ${value}\n`);
  writeFileSync(join(stage, "DEBIAN/control"), fields.join(""));
  // The services run as users of their own, whatever the builder's umask was.
  outputOf(["chmod", "-R", "u=rwX,go=rX", stage]);
  const file = resolve(values.out, `locksmith-site_${control.Version}_${control.Architecture}.deb`);
  mkdirSync(values.out, { recursive: true });
  outputOf(["dpkg-deb", "--root-owner-group", "-Zzstd", "--build", stage, file]);
  console.log(`Wrote ${file}`);
});
