// The export under wrangler, which runs Cloudflare Pages' own rules.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BINARY, emptyFolder, execute, sampleContent } from "../support/binary.ts";
import { h1 } from "../support/find.ts";
import { expectNavigationWithoutLoads } from "../support/navigating.ts";
import { expect, test, withSite } from "../support/test.ts";
import { startWrangler, type Wrangler } from "../support/wrangler.ts";

const ROWS = [
  "from,to",
  "/blog/*,/blog",
  "/files/*,/about",
  "/tag/*,/blog",
  "/tag/keys/*,/services",
  "/tag/keys/us,/about",
  "/old/*,/:splat",
  "/store/*,https://shop.example.org/:splat",
  "/Our-Prices,/services",
  "/emergency-locksmith/,/Our-Prices",
  "/Café,/contact",
  "/Contact,/contact",
  // More than would be read, if they came after a wildcard.
  ...Array.from({ length: 150 }, (_, number) => `/was-${number},/about`),
];

let folder: string;
let host: Wrangler;

withSite(async () => {
  const content = await sampleContent();
  writeFileSync(join(content, "redirects.csv"), ROWS.join("\n"));
  mkdirSync(join(content, "files"), { recursive: true });
  writeFileSync(join(content, "files/Price List.txt"), "£60");
  folder = emptyFolder();
  await execute(BINARY, ["export", "--data", content, "--out", folder]);
  host = await startWrangler(folder);
  return host;
});

const get = (path: string) => fetch(host.url + path, { redirect: "manual" });

test("the host accepts every rule", () => {
  const rules = readFileSync(join(folder, "_redirects"), "utf8").trim().split("\n");
  expect(host.log()).toContain(`Parsed ${rules.length} valid redirect rules`);
  expect(host.log()).toContain("Parsed 4 valid header rules");
  expect(host.log()).not.toMatch(/invalid|more performant/);
});

test("an old address takes one step, in each usual spelling", async () => {
  for (const [to, sources] of Object.entries({
    "/services": ["/Our-Prices", "/Our-Prices/", "/our-prices", "/our-prices/", "/emergency-locksmith", "/tag/keys/a"],
    "/services?gclid=x": ["/emergency-locksmith/?gclid=x"],
    "/blog": ["/tag", "/tag/", "/tag/a/b", "/blog/gone", "/blog/category"],
    "/about": ["/tag/keys/us", "/was-99", "/old/about", "/old/about/", "/files/gone.pdf"],
    "/contact": ["/café/", "/Contact"],
    "https://shop.example.org/Keys/Yale": ["/store/Keys/Yale"],
  })) {
    for (const from of sources) {
      const { status, headers } = await get(from);
      expect([status, headers.get("location")], from).toEqual([301, to]);
    }
  }
  expect((await get("/old//other.example")).status).toBe(404);
});

test("a wildcard hides no article or file, and a final slash is the same page", async () => {
  const sitemap = await (await get("/sitemap.xml")).text();
  const articles = [...sitemap.matchAll(/<loc>https?:\/\/[^/]+(\/blog[^<]*)</g)].map(([, path]) => path);
  expect(articles.length).toBeGreaterThan(10);
  for (const path of [...articles, "/about", "/contact"]) {
    const page = readFileSync(join(folder, `${path}.html`), "utf8");
    for (const spelling of [path, `${path}/`]) {
      const response = await get(spelling);
      expect([response.status, (await response.text()) === page], spelling).toEqual([200, true]);
    }
  }
  expect(await (await get("/files/Price List.txt")).text()).toBe("£60");
});

test("pages have the security headers, and only hashed files are kept for ever", async () => {
  for (const path of ["/", "/blog/", "/nowhere"]) {
    const { headers } = await get(path);
    expect(headers.get("content-security-policy"), path).toContain("default-src 'self'");
    expect(headers.get("x-content-type-options"), path).toBe("nosniff");
    expect(headers.get("cache-control"), path).not.toContain("immutable");
  }
  const written = readFileSync(join(folder, ".locksmith-export"), "utf8").split("\n");
  for (const start of ["assets/", "images/", "_data/"]) {
    const { status, headers } = await get(`/${written.find((name) => name.startsWith(start))}`);
    expect([status, headers.get("cache-control")], start).toEqual([200, "public, max-age=31536000, immutable"]);
  }
});

test("from the 404 page, links and Back need no page load", async ({ page, open }) => {
  expect((await open("/services/no/such/page"))?.status()).toBe(404);
  await expect(h1(page)).toHaveText("Page Not Found");
  await expectNavigationWithoutLoads(page);
});

test("a page opened with a final slash hydrates, and names one canonical address", async ({ page, open }) => {
  await open("/services/key-cutting/");
  await expect(h1(page)).toHaveText("Key Cutting");
  await expect(page.locator("link[rel=canonical]")).toHaveAttribute("href", /\/services\/key-cutting$/);
});
