// The licence notices of the crates and npm packages that the binary is built from, as one text.

import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "./tools.mjs";

/** @typedef {{ name: string, version: string, license: string, folder: string }} Dependency */
/** @typedef {{ id: string, name: string, version: string, license: string, manifest_path: string }} Crate */
/** @typedef {{ id: string, deps: { pkg: string, dep_kinds: { kind: string | null }[] }[] }} CrateNode */

/** @returns {Dependency[]} */
function crates() {
  const host = execFileSync("rustc", ["--print", "host-tuple"], { encoding: "utf8" }).trim();
  const asked = ["metadata", "--locked", "--format-version=1", `--filter-platform=${host}`];
  /** @type {{ packages: Crate[], resolve: { root: string, nodes: CrateNode[] } }} */
  const { packages, resolve } = JSON.parse(
    execFileSync("cargo", asked, { cwd: ROOT, encoding: "utf8", maxBuffer: Number.POSITIVE_INFINITY }),
  );
  // A set that grows as it is walked. Crates for tests and build scripts have a `kind`, and are not shipped.
  const shipped = new Set([resolve.root]);
  for (const id of shipped) {
    for (const { pkg, dep_kinds } of resolve.nodes.find((node) => node.id === id)?.deps ?? []) {
      if (dep_kinds.some(({ kind }) => kind === null)) shipped.add(pkg);
    }
  }
  return packages
    .filter(({ id }) => shipped.has(id) && id !== resolve.root)
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

/** @returns {Dependency[]} */
function npmPackages() {
  /** @type {Record<string, { version: string, license: string, dev?: boolean }>} */
  const locked = JSON.parse(readFileSync(join(ROOT, "package-lock.json"), "utf8")).packages;
  return Object.entries(locked)
    .filter(([path, { dev }]) => path && !dev && existsSync(join(ROOT, path)))
    .map(([path, about]) => ({ ...about, name: path.replace(/.*node_modules\//, ""), folder: join(ROOT, path) }));
}

/** @param {Dependency} dependency */
function notice({ name, version, license, folder }) {
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|copyright|notice)/i.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), "utf8").trim());
  return [`==== ${name} ${version}: ${license} ====`, ...texts].join("\n\n");
}

export function notices() {
  return `${[...crates(), ...npmPackages()].map(notice).join("\n\n")}\n`;
}
