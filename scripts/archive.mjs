// `npm run archive [-- --binary FILE --out DIR --level 1-9]`: packs all that a server needs into one file.

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { machine, tmpdir } from "node:os";
import { basename, dirname, join, relative, resolve } from "node:path";
import { parseArgs } from "node:util";
import { notices } from "./notices.mjs";
import { needAll, needPackages, ROOT, run } from "./tools.mjs";

/** @typedef {{ name: string, version: string, license: string, files: string[], extracted_package_dir: string }} Package */

const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
const GPL_TEXT = "/usr/share/common-licenses/GPL-3";

/** @param {string[]} command */
const outputOf = ([program = "", ...args]) => execFileSync(program, args, { encoding: "utf8", stdio: "pipe" });

/**
 * The libraries that came with the fallback V8, each with its conda package. The system's own are left out.
 * @param {string} binary
 */
function librariesOf(binary) {
  const paths = [...outputOf(["ldd", binary]).matchAll(/=> (.+) \(0x/g)].map(([, path = ""]) => resolve(path));
  return paths.flatMap((path) => {
    const prefix = dirname(dirname(path));
    const records = join(prefix, "conda-meta");
    if (!existsSync(records)) return [];
    const owner = readdirSync(records)
      .filter((name) => name.endsWith(".json"))
      .map((name) => /** @type {Package} */ (JSON.parse(readFileSync(join(records, name), "utf8"))))
      .find(({ files }) => files.includes(relative(prefix, path)));
    if (!owner) throw new Error(`${path} belongs to no package, so its licence is unknown.`);
    return [{ path, prefix, owner }];
  });
}

/**
 * @param {Package} owner
 * @param {string} prefix Where the package is installed.
 * @param {string} folder
 */
function copyLicence(owner, prefix, folder) {
  if (!existsSync(owner.extracted_package_dir)) {
    throw new Error(
      `The licence of ${owner.name} has gone from micromamba's cache. Delete ${prefix} and build V8 again (docs/v8.md).`,
    );
  }
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    join(folder, "PACKAGE"),
    `${owner.name} ${owner.version}, from conda-forge\nLicence: ${owner.license}\n`,
  );
  const texts = join(owner.extracted_package_dir, "info/licenses");
  if (existsSync(texts)) cpSync(texts, folder, { recursive: true });
  // GCC's libraries install their exception to the GPL, and not the GPL itself.
  for (const file of owner.files.filter((name) => name.startsWith("share/licenses/"))) {
    cpSync(join(prefix, file), join(folder, basename(file)));
  }
  if (owner.license.startsWith("GPL-3") && existsSync(GPL_TEXT)) cpSync(GPL_TEXT, join(folder, "GPL-3"));
}

/** @param {string[]} files */
function glibcNeededBy(files) {
  const versions = outputOf(["readelf", "--version-info", "--wide", ...files]).matchAll(/Name: GLIBC_2\.(\d+)/g);
  return `2.${Math.max(...[...versions].map(([, minor]) => Number(minor)))}`;
}

/**
 * Fills `folder`, and returns the oldest glibc on which it runs.
 * @param {string} binary
 * @param {string} folder
 */
function assemble(binary, folder) {
  const program = join(folder, "bin/locksmith-site");
  cpSync(binary, program, { dereference: true });
  // $ORIGIN is the binary's real folder, even when it is run through a link.
  outputOf(["patchelf", "--set-rpath", "$ORIGIN/../lib", program]);
  const libraries = librariesOf(binary);
  for (const { path, prefix, owner } of libraries) {
    cpSync(path, join(folder, "lib", basename(path)), { dereference: true });
    copyLicence(owner, prefix, join(folder, "licences", owner.name));
  }
  mkdirSync(join(folder, "licences"), { recursive: true });
  writeFileSync(join(folder, "licences/packages.txt"), notices());
  for (const name of ["deploy", "docs", "CHANGELOG.md"])
    cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  const glibc = glibcNeededBy([program, ...libraries.map(({ path }) => path)]);
  const version = outputOf([program, "--version"]).trim();
  writeFileSync(
    join(folder, "README"),
    `${version}\n\nThis needs ${machine()} Linux with glibc ${glibc} or later.\nStart with docs/deployment.md.\n`,
  );
  return glibc;
}

const stage = mkdtempSync(join(tmpdir(), "locksmith-archive-"));
process.on("exit", () => rmSync(stage, { recursive: true, force: true }));
try {
  const { values } = parseArgs({
    options: {
      binary: { type: "string" },
      out: { type: "string", default: join(TARGET, "archive") },
      level: { type: "string", default: "6" },
    },
  });
  if (process.platform !== "linux") throw new Error("The archive is for Linux, and must be made on Linux.");
  if (!/^[1-9]$/.test(values.level)) throw new Error(`--level is gzip's, from 1 to 9, and not "${values.level}".`);
  needAll({ patchelf: "patchelf", readelf: "binutils" });
  needPackages();
  if (!values.binary) run(["cargo", "build", "--release", "--locked"]);
  const binary = resolve(values.binary ?? join(TARGET, "release/locksmith-site"));
  if (!existsSync(binary)) throw new Error(`There is no binary at ${binary}.`);

  const name = `locksmith-site-${outputOf([binary, "--version"]).split(" ")[1]}-linux-${machine()}`;
  const glibc = assemble(binary, join(stage, name));
  const archive = resolve(values.out, `${name}.tar.gz`);
  mkdirSync(values.out, { recursive: true });
  // The service runs as a user of its own, whatever the builder's account and umask were.
  const access = ["--owner=0", "--group=0", "--numeric-owner", "--mode=u=rwX,go=rX"];
  outputOf(["tar", "--create", ...access, "-I", `gzip -${values.level}`, "--file", archive, "-C", stage, name]);
  console.log(`Wrote ${archive}, which needs glibc ${glibc} or later.`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
