// The archive, on a machine that has nothing else.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, test } from "@playwright/test";
import { onPath, ROOT } from "../../scripts/tools.mjs";
import { BINARY, emptyFolder, execute } from "../support/binary.ts";

test.skip(process.platform !== "linux", "The archive is for Linux");

/** GCC's unwinder is on every Linux, and is left to the system when V8 is the official library. */
const SYSTEM_LIBRARY = /(?<=\s)\/(usr\/)?lib\S*\/(ld-linux\S*|lib(c|m|dl|rt|pthread|gcc_s)\.so\S*)/g;
const HOME = "/opt/any folder";

const pack = (...flags) => execute(process.execPath, [join(ROOT, "scripts/archive.mjs"), ...flags]);

/** Arguments for bwrap that make a machine of glibc and `folder` alone: no shell, home folder or checkout. */
async function bareMachine(folder) {
  const libraries = (await execute("ldd", [BINARY])).stdout.match(SYSTEM_LIBRARY);
  return [
    ...libraries.flatMap((path) => ["--ro-bind", path, path]),
    ...["--bind", folder, "/opt", "--proc", "/proc", "--dev", "/dev", "--unshare-pid"],
    ...["--clearenv", "--chdir", "/", "--die-with-parent"],
  ];
}

test("unpacked anywhere, with only glibc beside it, the archive runs init, check and serve", async ({ request }) => {
  const [out, opt] = [emptyFolder(), emptyFolder()];
  await pack("--binary", BINARY, "--out", out, "--level", "1");
  const unpacked = join(opt, "any folder");
  mkdirSync(unpacked);
  await execute("tar", ["-xf", join(out, readdirSync(out)[0]), "--strip-components=1", "-C", unpacked]);
  symlinkSync(`${HOME}/bin/locksmith-site`, join(opt, "link"));
  const machine = await bareMachine(opt);

  await execute("bwrap", [...machine, `${HOME}/bin/locksmith-site`, "init", "/opt/site"]);
  await execute("bwrap", [...machine, "/opt/link", "check", "--data", "/opt/site"]);
  const serve = ["/opt/link", "serve", "--data", "/opt/site", "--listen", "127.0.0.1:0", "--workers", "1"];
  const server = spawn(onPath("bwrap"), [...machine, ...serve], { stdio: ["ignore", "pipe", "ignore"] });
  const exited = once(server, "exit");
  try {
    const [line] = await Promise.race([once(createInterface(server.stdout), "line"), exited]);
    expect(line).toMatch(/^Serving on /);
    const page = await (await request.get(`${line.split(" ").at(-1)}/locations/leeds`)).text();
    expect(page).toContain("<h1>Locksmith in Leeds</h1>");
  } finally {
    server.kill();
    await exited;
  }

  expect(readdirSync(join(unpacked, "deploy"))).toEqual(
    readdirSync(join(ROOT, "deploy")).filter((name) => name !== "package"),
  );
  expect(existsSync(join(unpacked, "docs/archive.md"))).toBe(true);
  const notices = readFileSync(join(unpacked, "licences/packages.txt"), "utf8");
  expect(notices).toMatch(/==== hyper [\d.]+: MIT ====\s+Copyright.*==== react [\d.]+: MIT ====\s+MIT License/s);
  expect(notices).not.toMatch(/==== (proptest|wrangler) /);
  const readme = readFileSync(join(unpacked, "README"), "utf8");
  expect(readme).toMatch(/glibc 2\.\d+ or later/);
  if (readme.includes("-node.")) {
    expect(readFileSync(join(unpacked, "licences/nodejs/LICENSE"), "utf8")).toContain("V8");
    // The same machine cannot run the binary as it was built, so it does hide the builder's files.
    const unpackaged = execute("bwrap", [...machine, "--ro-bind", BINARY, "/built", "/built", "--version"]);
    await expect(unpackaged).rejects.toThrow("cannot open shared object file");
  }
});

test("a missing binary or a bad level is named", async () => {
  await expect(pack("--binary", join(emptyFolder(), "absent"))).rejects.toThrow(/There is no binary at .*absent/);
  await expect(pack("--binary", BINARY, "--level", "fast")).rejects.toThrow('from 1 to 9, and not "fast"');
});
