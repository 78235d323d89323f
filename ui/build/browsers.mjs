// The oldest browsers that the site's scripts and styles support. Older ones still get working HTML.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const OLDEST = { chrome: 100, firefox: 100, safari: 15 };

/** For esbuild, which rewrites newer syntax or refuses it. */
export const TARGET = Object.entries(OLDEST).map(([name, version]) => `${name}${version}`);

/** @typedef {import("@mdn/browser-compat-data").Identifier} Feature */

/**
 * esbuild cannot rewrite a missing function, so this looks for each one that `files` call in MDN's tables.
 * @param {string[]} files
 */
export function refuseNewerFunctions(files) {
  /** @type {import("@mdn/browser-compat-data").CompatData} */
  const { api, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");
  const globals = /** @type {Record<string, Feature>} */ ({ ...api, ...javascript.builtins });
  const owners = Object.values(globals);
  const own = (/** @type {Feature | undefined} */ owner, /** @type {string} */ name) =>
    owner && Object.hasOwn(owner, name) ? owner[name] : undefined;

  /** @type {(receiver: string, name: string) => (Feature | undefined)[]} */
  const meanings = (receiver, name) => {
    if (!receiver) return [own(globals, name)];
    const owner = /^[A-Z]/.test(receiver) ? own(globals, receiver.slice(0, -1)) : undefined;
    // A method's receiver has no known type here, so any that has such a method could be meant.
    return owner ? [own(owner, `${name}_static`) ?? own(owner, name)] : owners.map((any) => own(any, name));
  };

  const faults = files.flatMap((file) =>
    readFileSync(file, "utf8")
      .split("\n")
      .flatMap((line, at) =>
        [...line.matchAll(/(\w*\.)?(\w+)\(/g)].flatMap(([, receiver = "", name = ""]) => {
          const known = meanings(receiver, name).filter((feature) => feature !== undefined);
          return known.length === 0 || known.some(isSupported) ? [] : [`${file}:${at + 1}: ${receiver}${name}`];
        }),
      ),
  );
  if (faults.length > 0) throw new Error(`Not in all of ${TARGET.join(", ")}:\n${faults.join("\n")}`);
}

/** @param {Feature} feature */
function isSupported(feature) {
  return Object.entries(OLDEST).every(([browser, oldest]) =>
    [feature.__compat?.support[/** @type {keyof typeof OLDEST} */ (browser)] ?? []]
      .flat()
      .some(
        ({ version_added: added, prefix, alternative_name: alias, flags }) =>
          !(prefix || alias || flags) && Number.parseFloat(String(added).replace("≤", "")) <= oldest,
      ),
  );
}
