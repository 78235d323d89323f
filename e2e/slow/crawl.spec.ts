import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/tools.mjs";
import { emptyFolder, execute } from "../support/binary.ts";
import { type Crawl, crawl } from "../support/crawl.ts";
import { BASE_URL, sitemapPaths } from "../support/sample.ts";
import { expect, test } from "../support/test.ts";

const NU_CHECKER = join(ROOT, "node_modules/vnu-jar/build/dist/vnu.jar");
const FILTERED = /[?&](q|rating|show|subject|service|place)=/;
/** The contact page again, with a job written into its links. */
const QUOTE = /^\/contact\?(service|place)=/;
/** The sample's lists of one article. */
const THIN = /^\/blog\/category\/(diy-guides|locksmith-services)$/;

let pages: Crawl;

test.beforeAll(async ({ browser, playwright, site }) => {
  const page = await browser.newPage();
  pages = await crawl(page, await playwright.request.newContext({ baseURL: site.url }));
  await page.close();
});

test("links alone reach every address in the sitemap, and it lists every page fit to index", async ({ request }) => {
  const indexable = [...pages].filter(([, { head }]) => head.robots.length === 0).map(([path]) => path);
  expect(indexable.sort()).toEqual((await sitemapPaths(request)).sort());
});

test("each page has one h1, and a title and description of its own", () => {
  const texts = [...pages].flatMap(([path, { head, h1s }]) => {
    const one = [expect.stringMatching(/\S/)];
    expect([h1s, head.titles, head.descriptions], path).toEqual([one, one, one]);
    return QUOTE.test(path) ? [] : [...head.titles, ...head.descriptions];
  });
  expect(texts.filter((text, at) => texts.indexOf(text) !== at)).toEqual([]);
});

test("a page is its own canonical, and a filtered view is noindex", () => {
  for (const [path, { head }] of pages) {
    const expected = FILTERED.test(path)
      ? { robots: ["noindex"], canonicals: [BASE_URL + path.split("?")[0]] }
      : { robots: THIN.test(path) ? ["noindex"] : [], canonicals: [BASE_URL + path] };
    expect(head, path).toMatchObject(expected);
  }
});

test("Open Graph tags mirror the page, with a PNG or JPEG image", async ({ request }) => {
  const images = new Set<string>();
  for (const [path, { head }] of pages) {
    const tags = Object.fromEntries(head.openGraph);
    expect(tags, path).toMatchObject({ "og:url": head.canonicals[0], "og:description": head.descriptions[0] });
    expect(head.titles[0], path).toBe(`${tags["og:title"]} | ${tags["og:site_name"]}`);
    images.add(tags["og:image"]);
  }
  for (const image of images) {
    const { origin, pathname } = new URL(image);
    expect(origin).toBe(BASE_URL);
    const response = await request.get(pathname);
    const signature = (await response.body()).toString("hex", 0, 2);
    expect(`${response.headers()["content-type"]} ${signature}`, image).toMatch(/^image\/(png 8950|jpeg ffd8)$/);
  }
});

test("every page names one Locksmith, and has no rating markup", () => {
  for (const [path, { head }] of pages) {
    expect(head.jsonLd.join().match(/"@type":"(Locksmith|\w*Rating|Review)"/g), path).toEqual(['"@type":"Locksmith"']);
  }
});

test("the Nu HTML checker reports no error", async ({ request }) => {
  const folder = emptyFolder();
  for (const [path, { html }] of pages) writeFileSync(join(folder, `${encodeURIComponent(path)}.html`), html);
  for (const path of ["no-such-page", "locations?q=ZZ9", "blog?q=zzz"]) {
    writeFileSync(join(folder, `${encodeURIComponent(path)}.html`), await (await request.get(`/${path}`)).body());
  }
  // One short run is quicker without Java's optimising compiler.
  const command = [
    "-Xss4m",
    "-XX:TieredStopAtLevel=1",
    "-jar",
    NU_CHECKER,
    "--errors-only",
    "--exit-zero-always",
    "--stdout",
  ];
  const { stdout } = await execute("java", [...command, folder], { maxBuffer: 2 ** 26 });
  expect(stdout.split("\n").filter(Boolean).slice(0, 20)).toEqual([]);
});
