// Byte counts do not vary from run to run. The debug build compresses loosely, so this does it as a release would.

import { brotliCompressSync } from "node:zlib";
import { startServer } from "./support/binary.ts";
import { starter } from "./support/firms.ts";
import { PAGE_TYPES, sitemapPaths } from "./support/sample.ts";
import { expect, test, withSite } from "./support/test.ts";

const sizeOf = async (request, path) => brotliCompressSync(await (await request.get(path)).body()).length;

async function expectWithinBudget(request, paths) {
  for (const path of paths) expect.soft(await sizeOf(request, path), path).toBeLessThanOrEqual(14_000);
}

test("each kind of page is within 14 KB", ({ request }) => expectWithinBudget(request, Object.values(PAGE_TYPES)));

test("so is every page of the sample @slow", async ({ request }) => {
  await expectWithinBudget(request, await sitemapPaths(request));
});

for (const name of ["sole-trader", "branches", "auto", "shop"]) {
  test.describe(name, () => {
    withSite(async () => startServer(["--data", await starter(name)]));
    test("every page is within 14 KB", async ({ request }) => expectWithinBudget(request, await sitemapPaths(request)));
  });
}

test("the scripts that a first page loads are within 95 KB", async ({ page, open, request }) => {
  const scripts = new Set();
  page.on("request", (sent) => sent.resourceType() === "script" && scripts.add(sent.url()));
  await open("/blog");
  let total = 0;
  for (const script of scripts) total += await sizeOf(request, script);
  expect(total).toBeGreaterThan(50_000);
  expect(total).toBeLessThanOrEqual(95_000);
});
