// Firms that no starter is like.

import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { startServer } from "../support/binary.ts";
import { edit, starter } from "../support/firms.ts";
import { expect, test } from "../support/test.ts";

async function textAt(folder, now, ...paths) {
  const server = await startServer(["--data", folder, "--now", now]);
  const read = async (path) =>
    (await (await fetch(server.url + path)).text()).replace(/^.*?<body>|<script.*|<[^>]*>/gs, "");
  return (await Promise.all(paths.map(read)).finally(() => server.stop())).join(" ");
}

test("a town with its own times has a rate only in them, and no arrival time or emergency work", async () => {
  const folder = await starter("sole-trader");
  const town = 'name = "Isle"\ndescription = "By ferry."\nvisit_days = ["Wednesday"]\nvisit_times = "10am-3pm"';
  writeFileSync(join(folder, "locations/isle.toml"), `${town}\nnot_offered = ["lock-changes"]\n`);
  const at = async (time) => (await textAt(folder, `2027-01-06 ${time}`, "/locations/isle")).split("Our services")[0];
  expect(await at("09:59")).toContain("The next visits are today from 10AM.");
  expect(await at("15:00")).toContain("The next visits are on Wednesday 13 January.");
  const during = await at("10:00");
  expect(during).toMatch(/£70.*Applies now.*We visit Isle on Wednesdays, 10AM-3PM\./);
  expect(during).not.toMatch(/next visits|Weekends|\d minutes/);
  const offered = /Our services in Isle(.*)Why choose/s.exec(
    await textAt(folder, "2027-01-06 10:00", "/locations/isle"),
  )[1];
  expect(offered).not.toMatch(/Lockouts|Lock Changes/);
});

test("a firm that only works by post neither comes out nor asks anyone in", async () => {
  const folder = await starter("sole-trader");
  const settings = `format = 1\nmode = "sample"\nbase_url = "https://www.example.com"
firm = { name = "Post Locks", tagline = "By post", email = "a@example.com", brand_colour = "#123456" }
phones = { main = "01632 960000" }
address = { street = "1 Lane", town = "Ludlow", postcode = "SY8 0ZZ", private = true }
opening_hours = { every_day = "9am-5pm" }
prices = { vat = "not-registered" }`;
  const files = { "site.toml": settings, "wording.toml": 'headline = "Locks"\nintroduction = "Mended."' };
  for (const part of ["services", "locations", "pages"]) {
    for (const name of readdirSync(join(folder, part))) rmSync(join(folder, part, name));
  }
  const category = /^id = "(.*)"/m.exec(readFileSync(join(folder, "categories.toml"), "utf8"))[1];
  files["services/mending.toml"] =
    `title = "Mending"\ndescription = "Old locks."\ncategory = "${category}"\ndone_at = "post"`;
  files["locations/ludlow.toml"] =
    'name = "Ludlow"\ndescription = "Home."\npostcode_areas = ["SY8"]\nnearby_areas = ["Tenbury"]';
  files["categories.toml"] =
    `service_category = [{ id = "${category}", slug = "all", name = "All", description = "All." }]`;
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const paths = ["/", "/contact", "/locations/ludlow", "/locations?q=SY8", "/locations?q=PH1", "/locations?q=Tenbury"];
  const text = await textAt(folder, "2027-01-06 11:00", ...paths);
  expect(text).toContain("you can post work to us from SY8");
  expect(text).not.toMatch(/we cover|reach you|come to|way to us|Send your postcode/i);
});

test("an arrival time can be in hours", async () => {
  const folder = await starter("sole-trader");
  edit(folder, "site.toml", [/^response_minutes = .*/m, 'response_minutes = "2-4 Hours"']);
  expect(await textAt(folder, "2027-01-06 11:00", "/")).toContain("we aim to reach you within 2-4 hours.");
});
