// Byte counts do not vary from run to run. The debug build compresses loosely, so this does it as a release would.

import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import { bytesToDecode } from "../bench/paint.ts";
import { download } from "../bench/servers.ts";
import { inLook, scriptsNamedIn, serve, THEMES } from "./looks/support.ts";
import { sampleContent } from "./support/binary.ts";
import { starter } from "./support/firms.ts";
import { PAGE_TYPES, sitemapPaths } from "./support/sample.ts";
import { expect, test, withSite } from "./support/test.ts";

const sizeOf = async (request, path, options) =>
  brotliCompressSync(await (await request.get(path)).body(), options).length;
const MAIN_PAGES = ["/", PAGE_TYPES.city, PAGE_TYPES.service];
const scriptSizes = new Map();

async function expectWithinBudget(request, paths) {
  for (const path of paths) expect.soft(await sizeOf(request, path), path).toBeLessThanOrEqual(14_000);
}

for (const theme of THEMES) {
  test.describe(`the sample in the ${theme} theme`, () => {
    withSite(async () => serve(inLook(await sampleContent(), { theme })));

    test("the call link is in the first 4,500 bytes, and never past 5,000", async ({ baseURL }) => {
      for (const path of Object.values(PAGE_TYPES)) {
        // As the first visitor gets it, and then as it is once the best copy is made.
        const first = await download(baseURL + path, "br");
        expect.soft(bytesToDecode(first), path).toBeLessThanOrEqual(5000);
        const best = { ...first, body: brotliCompressSync(brotliDecompressSync(first.body)) };
        if (MAIN_PAGES.includes(path)) expect.soft(bytesToDecode(best), path).toBeLessThanOrEqual(4500);
      }
    });

    test("each kind of page is within 14 KB, and its scripts within 85 KB or for a list 90", async ({ request }) => {
      await expectWithinBudget(request, Object.values(PAGE_TYPES));
      for (const path of Object.values(PAGE_TYPES)) {
        const html = await (await request.get(path)).text();
        // looks/styles.spec.ts shows that a browser asks for no script but these.
        let total = 0;
        for (const script of scriptsNamedIn(html)) {
          if (!scriptSizes.has(script)) scriptSizes.set(script, await sizeOf(request, script));
          total += scriptSizes.get(script);
        }
        expect(total).toBeGreaterThan(50_000);
        expect.soft(total, path).toBeLessThanOrEqual(/type="search"/.test(html) ? 90_000 : 85_000);
      }
    });

    test("so are the heaviest pages", { tag: "@slow" }, async ({ request }) => {
      // The best compression is slow, so a quick one picks the pages.
      const quick = { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } };
      const sizes = new Map();
      for (const path of await sitemapPaths(request)) sizes.set(path, await sizeOf(request, path, quick));
      await expectWithinBudget(request, [...sizes.keys()].sort((a, b) => sizes.get(b) - sizes.get(a)).slice(0, 30));
    });
  });
}

for (const name of ["sole-trader", "branches", "auto", "shop"]) {
  test.describe(name, () => {
    withSite(async () => serve(await starter(name)));
    test("every page is within 14 KB", async ({ request }) => expectWithinBudget(request, await sitemapPaths(request)));
  });
}
