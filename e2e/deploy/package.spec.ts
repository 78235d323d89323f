// The Debian package's contents, and its Caddy files in front of its units' commands.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { freePorts } from "../../scripts/local-servers.mjs";
import { ROOT } from "../../scripts/tools.mjs";
import { BINARY, emptyFolder, execute } from "../support/binary.ts";
import { startAuthority } from "./authority.ts";
import { shipped, startProgram } from "./programs.ts";
import { startCaddyWith } from "./proxies.ts";
import { ask } from "./visitor.ts";

test.skip(process.platform !== "linux", "The package is Debian's");

test("the package has a program that runs, sound units and its notices", async () => {
  const [out, root] = [emptyFolder(), emptyFolder()];
  await execute(process.execPath, [join(ROOT, "scripts/package.mjs"), "--binary", BINARY, "--out", out]);
  const file = join(out, readdirSync(out)[0]);
  expect((await execute("dpkg-deb", ["--field", file, "Depends"])).stdout).toMatch(/^caddy /);
  await execute("dpkg-deb", ["--extract", file, root]);
  await execute(join(root, "usr/bin/locksmith-site"), ["check"], { env: {} });
  for (const [name, words] of Object.entries({
    V8: "the V8 project authors",
    "V8-parts": "libc++",
    ICU: "Unicode, Inc.",
    packages: "==== react ",
  })) {
    expect(readFileSync(join(root, `usr/share/doc/locksmith-site/licences/${name}.txt`), "utf8")).toContain(words);
  }

  const folder = join(root, "lib/systemd/system");
  const units = readdirSync(folder).map((name) => join(folder, name));
  for (const unit of units) writeFileSync(unit, readFileSync(unit, "utf8").replace("/usr/bin/", `${root}/usr/bin/`));
  // An unknown setting is only a warning, so the output is read as well as the exit status.
  expect((await execute("systemd-analyze", ["verify", ...units])).stderr).not.toContain("locksmith-");
});

test("behind its Caddy, only a firm's names get certificates, and a request waits for a restart", async () => {
  const [sites, folder, authority] = [emptyFolder(), emptyFolder(), await startAuthority()];
  const [server, editor] = await freePorts(2);
  const changes = {
    3080: server,
    3180: editor,
    "/srv/locksmith-sites": sites,
    "/var/lib/locksmith-sites": emptyFolder(),
    "/usr/share/locksmith-site/caddy": folder,
  };
  const startUnit = (name, port) => {
    const command = /^ExecStart=\S+ (.*)/m.exec(shipped(`package/systemd/${name}.service`, changes))[1];
    return startProgram([BINARY, ...command.split(" ")], port);
  };
  for (const name of ["options.caddy", "sites.caddy"])
    writeFileSync(join(folder, name), shipped(`package/caddy/${name}`, changes));
  const programs = [
    await startUnit("locksmith-sites", server),
    await startUnit("locksmith-sites-editor", editor),
    await startCaddyWith(shipped("package/caddy/Caddyfile", changes), folder, authority),
  ];
  try {
    const link = (await execute(BINARY, ["add", "www.locks.test", "--sites", sites])).stdout.trim().split("\n").at(-1);
    await expect(() => ask(authority, "https://www.locks.test")).toPass({ timeout: 60_000 });
    expect((await ask(authority, "http://locks.test/a?b")).headers.location).toBe("https://locks.test/a?b");
    expect((await ask(authority, "https://locks.test/a?b")).headers.location).toBe("https://www.locks.test/a?b");
    await expect(ask(authority, "https://other.test")).rejects.toThrow(/alert/);

    await programs[1].stop();
    const waiting = ask(authority, link);
    programs.push(await startUnit("locksmith-sites-editor", editor));
    expect((await waiting).headers["set-cookie"][0]).toMatch(/; Secure$/);
    expect(programs.map((program) => program.log()).join()).not.toContain(link.split("=")[1]);
  } finally {
    await Promise.all([...programs, authority].map((program) => program.stop()));
  }
});
