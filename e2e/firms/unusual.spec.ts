// Firms that no starter is like.

import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { startServer } from "../support/binary.ts";
import { edit, starter } from "../support/firms.ts";
import { expect, test } from "../support/test.ts";

async function textAt(folder, now, ...paths) {
  const server = await startServer(["--data", folder, "--now", now]);
  const read = async (path) =>
    (await (await fetch(server.url + path)).text()).replace(/^.*?<body>|<style.*?<\/style>|<script.*|<[^>]*>/gs, "");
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
  expect(during).toMatch(/£70Wednesdays.*Applies now.*We visit Isle on Wednesdays, 10AM-3PM\./);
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

test("a firm on an island is never said to be in it", async () => {
  const folder = await starter("sole-trader");
  edit(folder, "site.toml", [/^town = .*/m, 'town = "Arran"\nwhere = "on Arran"']);
  edit(folder, "wording.toml", [/^city_banner = .*/m, 'city_banner = "At work in {{city}}"']);
  const [service] = readdirSync(join(folder, "services")).map((name) => name.replace(".toml", ""));
  const town = `name = "Isle of Bute"\ndescription = "By ferry."\nabout = "Old doors."\nvisit_days = ["Monday"]
suburb = [{ name = "Harbour", description = "Boats.", where = "at the Harbour" }, { name = "Ascog", description = "Villas." }]
service_page = [{ service = "${service}", description = "Here too.", about = "By boat." }]`;
  writeFileSync(join(folder, "locations/bute.toml"), town);
  const paths = ["/", "/about", "/sitemap", `/services/${service}`, `/services/${service}/bute`, "/locations/bute"];
  paths.push("/locations/bute/harbour", "/locations/bute/ascog", "/locations?q=isle+of+bute", "/locations?q=bute");
  const text = await textAt(folder, "2027-01-06 11:00", ...paths, "/contact?place=bute", "/contact?place=bute.harbour");
  expect(text).not.toMatch(/\b(in|visit|cover|of) (the Isle|Isle|Arran|Harbour)(?<!(visit|cover|of) the Isle)/);
  for (const wanted of [
    "based on Arran",
    "At work on the Isle of Bute",
    "Locksmith on the Isle of Bute",
    "Locksmith at the Harbour",
    "Locksmith in Ascog",
    "Elsewhere on the Isle of Bute",
    "We visit the Isle of Bute on Mondays",
    "Yes, we cover the Isle of Bute",
    "Yes, we cover Bute",
    "uote on the Isle of Bute",
    "uote at the Harbour, Isle of Bute",
  ]) {
    expect(text).toContain(wanted);
  }
});

test("a firm that travels further says so of a place that it does not list, with no Yes", async () => {
  const folder = await starter("sole-trader");
  edit(folder, "site.toml", [/^\[promises\]/m, '[promises]\nwider_area = "England and Wales"']);
  for (const search of ["TR18", "Penzance"]) {
    const text = await textAt(folder, "2027-01-06 11:00", `/locations?q=${search}`);
    expect(text).toContain("We work throughout England and Wales. Please ring to ask about");
    expect(text).not.toMatch(/not on our list|Yes, we cover|No cities/);
    expect(text).toContain("Some places take longer.");
  }
});

test("a rating can be a percentage", async () => {
  const folder = await starter("sole-trader");
  const rating = '[rating]\nsource = "eBay"\nscore = 99.8\npercent = "positive"\ncount = 410\n';
  edit(folder, "site.toml", [/^\[promises\]/m, `${rating}[promises]`]);
  const text = await textAt(folder, "2027-01-06 11:00", "/", "/about");
  expect(text.match(/99\.8% positive on eBay/g).length).toBeGreaterThan(1);
  expect(text).not.toMatch(/99\.8(?!% positive)|Excellent/);
});

test("a town that is not visited every week is given no date, and its neighbour none of its prices", async () => {
  const folder = await starter("sole-trader");
  const town = `name = "Isle"\ndescription = "By ferry."\ntravel_charge = 110\nnearby_areas = ["Rock"]
visit_days = ["Wednesday"]\nvisit_dates = "on the first Wednesday of each month"`;
  writeFileSync(join(folder, "locations/isle.toml"), town);
  for (const now of ["2027-01-12 11:00", "2027-01-13 11:00", "2027-01-13 23:30"]) {
    const text = await textAt(folder, now, "/locations/isle");
    expect(text).toContain("We visit Isle on the first Wednesday of each month.");
    expect(text).toContain("Travel to Isle is £110 a visit.");
    expect(text).not.toMatch(/next visits|£180|on Wednesdays|\d minutes/);
  }
  const text = await textAt(folder, "2027-01-13 11:00", "/locations?q=Rock", "/terms");
  expect(text).toMatch(/Rock is near Isle.*Some places take longer.*bank holidays, plus any travel\./s);
  expect(text).not.toMatch(/£1[18]0|The rate now/);
});
