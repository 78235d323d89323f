// The sample in another look, and with something for every section to show.

import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sampleContent, startServer } from "../support/binary.ts";
import { edit } from "../support/firms.ts";

export const THEMES = ["classic", "bold", "clean"];
export const KINDS =
  "emergency badges services prices reviews jobs areas shop staff memberships reasons questions text call".split(" ");

export const serve = (folder) => startServer(["--data", folder]);
export const scriptsNamedIn = (html) =>
  [...html.matchAll(/(?:href|src)="(\/assets\/[\w-]+\.js)"/g)].map(([, it]) => it);

export function inLook(folder, { theme, brand = "#0f4c5c", accent }) {
  const colours = `brand_colour = "${brand}"${accent ? `\naccent_colour = "${accent}"` : ""}`;
  edit(folder, "site.toml", [/^theme = .*/m, `theme = "${theme}"`], [/^brand_colour = .*/m, colours]);
  return folder;
}

const picture = (width, height) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"><rect width="100%" height="100%" fill="#987"/></svg>`;
export const PORTRAIT = 'image = "portrait.svg"\nimage_alt = "Upright"\n';

/** The home page and /everything have `kinds`. */
export async function withSections(look, kinds = KINDS) {
  const folder = inLook(await sampleContent(), look);
  const add = (name, text) => appendFileSync(join(folder, name), `\n${text}\n`);
  writeFileSync(join(folder, "images/portrait.svg"), picture(900, 1600));
  writeFileSync(join(folder, "images/landscape.svg"), picture(1600, 900));
  add(
    "site.toml",
    `[shop.opening_hours]\nevery_day = "09:00-17:00"\n[[staff]]\nname = "Sample Fitter"\nrole = "Fitter"\n${PORTRAIT}`,
  );
  add(
    "locations/leeds.toml",
    `[[job]]\ntitle = "A new lock"\ndate = 2025-03-01\ntext = "The old one had worn."
before = "portrait.svg"\nbefore_alt = "Upright"\nafter = "landscape.svg"\nafter_alt = "Wide"`,
  );
  const fields = { text: `title = "Our van"\ntext = "It carries **most** [locks](/services)."\n${PORTRAIT}` };
  const sections = kinds.map((kind) => `[[section]]\nkind = "${kind}"\n${fields[kind] ?? ""}`).join("\n");
  add("wording.toml", sections);
  writeFileSync(
    join(folder, "pages/everything.md"),
    `+++\ntitle = "Everything"\ndescription = "All of it."\n${sections}\n+++\n`,
  );
  return folder;
}
