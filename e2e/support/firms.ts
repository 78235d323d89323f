// Content folders for firms unlike the sample.

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { BINARY, emptyFolder, execute } from "./binary.ts";

export async function starter(name) {
  const folder = emptyFolder();
  await execute(BINARY, ["init", folder, "--starter", name]);
  return folder;
}

export function edit(folder, name, ...changes) {
  let text = readFileSync(join(folder, name), "utf8");
  for (const [from, to] of changes) {
    expect(text, name).toMatch(typeof from === "string" ? from : new RegExp(from.source, "m"));
    text = text.replace(from, () => to);
  }
  writeFileSync(join(folder, name), text);
}

/**
 * The sole trader's starter made into a partnership with a shop, by the steps of the owner's guide.
 * It shuts for lunch, on Sundays and on Scotland's bank holidays, and has an evening rate.
 */
export async function thirdFirm() {
  const folder = await starter("sole-trader");
  edit(
    folder,
    "site.toml",
    ["Yellow Van Locks", "Tay Bridge Keys"],
    ['wordmark = "wordmark.svg"', ""],
    ['logo = "logo.svg"', ""],
    ["#1c1c1a", "#233a6b"],
    ["#ffd400", "#8fe3c0"],
    ['emergency = "07700 900123"', 'emergency = "01632 960444"'],
    ['whatsapp = "07700 900123"', ""],
    ['text = "07700 900123"', 'text = "07700 900444"'],
    ["2 Example Lane", "9 Example Wynd"],
    ['town = "Harrogate"', 'town = "Perth"'],
    ["HG1 0ZZ", "PH1 0ZZ"],
    ["private = true", '[hours]\nbank_holidays = "scotland"'],
    [
      'every_day = "07:00-22:00"',
      'weekdays = "08:00-12:30, 13:30-21:00"\nsaturday = "09:00-13:00"\nsunday = "closed"\nbank_holidays = "closed"',
    ],
    ['from = "25 December"\nto = "26 December"\nreason = "Christmas"', "from = 2027-07-12\nto = 2027-07-17"],
    ["response_minutes = 40", "response_minutes = 60\nno_call_out_fee = true"],
    ['vat = "not-registered"', 'vat = "included"'],
    ["day = 70", "day = 66"],
    ["call_out_fee = 40", ""],
    [
      'id = "weekend"\namount = 90\ndays = ["weekends", "bank holidays"]',
      'id = "evening"\namount = 84\ntimes = "18:00-21:00"',
    ],
    [
      'structure = "sole-trader"\nowner = "Sample Owner"',
      'structure = "partnership"\npartners = ["Sample Partner A", "Sample Partner B"]\nvat_number = "GB 000 0000 00"',
    ],
  );
  edit(
    folder,
    "wording.toml",
    [/^image = .*\nimage_alt = .*$/m, ""],
    ['[[main_menu]]\nname = "Gallery"\nlink = "/gallery"', ""],
  );
  for (const name of [
    "reviews.csv",
    "pages/gallery.md",
    "locations/harrogate.toml",
    "locations/otley.toml",
    "locations/wetherby.toml",
  ]) {
    rmSync(join(folder, name));
  }
  edit(folder, "wording.toml", ['[[main_menu]]\nname = "Reviews"\nlink = "/reviews"', ""]);
  rmSync(join(folder, "locations/green-hammerton.toml"));
  writeFileSync(
    join(folder, "locations/perth.toml"),
    `name = "Perth"
description = "Locks opened, mended and changed in Perth."
postcode_areas = ["PH1-PH2"]
neighbourhoods = ["Scone", "Bridge of Earn"]
about = "Tenement flats here share a close door, so tell us whether it is that or your own that will not open."
`,
  );
  return folder;
}
