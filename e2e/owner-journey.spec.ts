// The owner's guide, followed from an empty folder. Commands and snippets are read from the guide itself.

import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../scripts/tools.mjs";
import { BINARY, emptyFolder, execute, startServer } from "./support/binary.ts";
import { footer, h1, header, link, reviews } from "./support/find.ts";
import { expect, test } from "./support/test.ts";

const GUIDE = readFileSync(join(ROOT, "docs/owners-guide.md"), "utf8");
const BLOCKS = [...GUIDE.matchAll(/```\w+\n(.*?)```/gs)].map((match) => match[1]);
const KEPT_SERVICES = ["emergency-lockouts.toml", "lock-repairs.toml", "key-cutting.toml"];

function snippet(start) {
  const block = BLOCKS.find((text) => text.startsWith(start));
  expect(block, `the guide's snippet that starts with ${start}`).toBeDefined();
  return block;
}

test("an owner goes from an empty folder to a live site", async ({ page, open, request }) => {
  const home = emptyFolder();
  const path = (name) => join(home, "my-site", name);
  const words = (command) => snippet(`locksmith-site ${command}`).trim().split(" ").slice(1);
  const run = (command) => execute(BINARY, words(command), { cwd: home });
  const edit = (name, from, to) =>
    writeFileSync(
      path(name),
      readFileSync(path(name), "utf8").replace(from, () => to),
    );
  const set = (line) => edit("site.toml", new RegExp(`^${line.split(" ")[0]} = .*`, "m"), line);
  const complaints = () =>
    run("check").then(
      () => "",
      ({ stderr }) => stderr,
    );

  await run("init");
  const preview = await startServer(words("serve").slice(1).with(1, path("")));
  const served = async (address) => (await request.get(preview.url + address)).text();

  await test.step("their details reach the preview", async () => {
    // Numbers in the 01423 area never start with 0, so these cannot ring anyone.
    const details = snippet("base_url")
      .replace("YOUR EMERGENCY NUMBER", "+44 1423 000111")
      .replace("YOUR OFFICE NUMBER", "01423000222");
    details.trim().split("\n").forEach(set);
    set('brand_colour = "#5b1f3c"');
    await expect.poll(() => served("/about")).toMatch(/--brand:#5b1f3c.*Your Firm Locksmiths.*01423 000111/s);
  });

  await test.step("deleting services names the files that still mention them", async () => {
    for (const folder of ["services", "locations", "blog"]) {
      for (const name of readdirSync(path(folder)))
        if (!KEPT_SERVICES.includes(name)) rmSync(path(`${folder}/${name}`));
    }
    writeFileSync(path("locations/harrogate.toml"), snippet('name = "Harrogate"'));
    expect(await complaints()).toMatch(/services\/key-cutting\.toml:\d+: error: unknown related service/);
    for (const name of KEPT_SERVICES) edit(`services/${name}`, /^related = .*/m, "");
    await expect.poll(() => served("/locations/harrogate")).toContain("<h1>Locksmith in Harrogate</h1>");
  });

  await test.step("the go-live list names what is left of the sample, until nothing is", async () => {
    set(snippet("mode").trim());
    const list = await complaints();
    for (const item of ["rating", "claim", "badge", "accreditation", "legal detail", "sample review", "your services"])
      expect(list).toContain(item);
    edit("site.toml", /^\[rating\].*(?=^\[social\])/ms, snippet("[legal]"));
    set('vat = "not-registered"');
    edit("wording.toml", /^common_services = \[.*?\]/ms, 'common_services = ["Lock Repairs", "Key Cutting"]');
    writeFileSync(path("reviews.csv"), snippet("name,city"));
    writeFileSync(path("redirects.csv"), snippet("from,to"));
    expect((await run("check")).stdout).toContain("The site is ready to go live");
    await expect.poll(() => served("/about-us.html")).toMatch(/<h1>About Us<\/h1>.*a sole trader/s);
  });

  await test.step("a visitor finds them by postcode", async () => {
    await open(preview.url);
    await page.getByRole("searchbox").fill("HG1 2AB");
    await page.keyboard.press("Enter");
    await link(page, "Harrogate (HG)").click();
    await expect(h1(page)).toHaveText("Locksmith in Harrogate");
    await expect(link(header(page), /Emergency Call/)).toHaveAttribute("href", "tel:+441423000111");
    await expect(reviews(page)).toContainText(["3 April 2026"]);
    await expect(footer(page)).toContainText("Your Firm Locksmiths is a trading name of Your Name, a sole trader.");
  });

  await test.step("the export holds nothing of the sample firm", async () => {
    await run("export");
    const out = join(home, "public");
    expect(readFileSync(join(out, "_redirects"), "utf8")).toContain("/about-us.html /about 301");
    const pages = readdirSync(out, { recursive: true }).filter((name) => /\.(html|xml|json)$/.test(name));
    expect(pages).toContain("locations/harrogate.html");
    for (const name of pages)
      expect(readFileSync(join(out, name), "utf8"), name).not.toMatch(/Lantern|0808 157|example\.com/);
  });
  await preview.stop();
});
