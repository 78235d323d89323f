// What the archive and the Debian package share: the program, its libraries, their notices and the manual.

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, relative, resolve } from "node:path";
import { notices } from "./notices.mjs";
import { needAll, needPackages, ROOT, run } from "./tools.mjs";

/** @typedef {{ name: string, version: string, license: string, files: string[], extracted_package_dir: string }} Package */

export const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
const GPL_TEXT = "/usr/share/common-licenses/GPL-3";

/** @param {string[]} command */
export const outputOf = ([program = "", ...args]) => execFileSync(program, args, { encoding: "utf8", stdio: "pipe" });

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
 * Makes a release build, unless given a binary.
 * @param {string | undefined} given
 */
export function binaryToPack(given) {
  if (process.platform !== "linux") throw new Error("This is for Linux, and must be made on Linux.");
  needAll({ patchelf: "patchelf", readelf: "binutils" });
  needPackages();
  if (!given) run(["cargo", "build", "--release", "--locked"]);
  const binary = resolve(given ?? join(TARGET, "release/locksmith-site"));
  if (!existsSync(binary)) throw new Error(`There is no binary at ${binary}.`);
  return { binary, version: outputOf([binary, "--version"]).split(" ")[1] };
}

/**
 * Runs `pack` with a folder that is then deleted, and reports a failure in one line.
 * @param {(stage: string) => void} pack
 */
export function withStage(pack) {
  const stage = mkdtempSync(join(tmpdir(), "locksmith-release-"));
  process.on("exit", () => rmSync(stage, { recursive: true, force: true }));
  try {
    pack(stage);
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  }
}

/**
 * Puts `bin/` and `lib/` in `folder` and the papers in `papers`, and returns the oldest glibc on which it runs.
 * @param {string} binary
 * @param {string} folder
 * @param {string} papers
 */
export function assemble(binary, folder, papers) {
  const program = join(folder, "bin/locksmith-site");
  cpSync(binary, program, { dereference: true });
  // $ORIGIN is the binary's real folder, even when it is run through a link.
  outputOf(["patchelf", "--set-rpath", "$ORIGIN/../lib", program]);
  const libraries = librariesOf(binary);
  for (const { path, prefix, owner } of libraries) {
    cpSync(path, join(folder, "lib", basename(path)), { dereference: true });
    copyLicence(owner, prefix, join(papers, "licences", owner.name));
  }
  // licences/ has those of V8 and ICU, which their crates lack.
  for (const name of ["licences", "docs", "CHANGELOG.md"])
    cpSync(join(ROOT, name), join(papers, name), { recursive: true });
  writeFileSync(join(papers, "licences/packages.txt"), notices());
  return glibcNeededBy([program, ...libraries.map(({ path }) => path)]);
}
