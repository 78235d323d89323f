// A visitor's thumb is already on its way to the number, so nothing may move under it.

import { once } from "node:events";
import { createServer } from "node:http";
import { header, link } from "./support/find.ts";
import { expect, hydrated, test } from "./support/test.ts";

const PAGES = [
  "/",
  "/services",
  "/services/emergency-lockouts",
  "/locations/manchester",
  "/reviews",
  "/blog/what-is-a-bs-3621-lock",
];

const painted = (page) => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));

/** Where each of `elements` stands, and its size. */
async function positions(page, elements) {
  await painted(page);
  return elements.evaluate((all) =>
    all.map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return `${element.tagName}.${element.className} ${[x, y, width, height].map(Math.round)}`;
    }),
  );
}

for (const width of [390, 1280]) {
  test.describe(`at ${width} px`, () => {
    test.use({ viewport: { width, height: 844 } });

    test("nothing moves when a page's pictures and scripts arrive", async ({ page }) => {
      for (const path of PAGES) {
        let release = () => {};
        const released = new Promise((resolve) => {
          release = resolve;
        });
        await page.route(/\/(assets\/.*\.js|images\/.*)$/, (route) => released.then(() => route.continue()));
        await page.goto(path, { waitUntil: "commit" });
        await expect(page.locator("#page-data")).toBeAttached();
        await page.evaluate(() => document.fonts.ready.then(() => {}));
        const elements = await page.evaluateHandle(() =>
          [...document.querySelectorAll("#root :is(h1,h2,h3,p,a,li)")].filter((element) => element.checkVisibility()),
        );
        const before = await positions(page, elements);
        expect(before.length).toBeGreaterThan(50);
        release();
        await hydrated(page);
        await page.waitForLoadState();
        expect.soft(await positions(page, elements), path).toEqual(before);
        await page.unrouteAll();
      }
    });

    test("the number shows before the rest of the page has arrived, and stays where it is", async ({ page, site }) => {
      let sendRest = () => {};
      const proxy = createServer(async (request, response) => {
        const answer = await fetch(site.url + request.url);
        const body = Buffer.from(await answer.arrayBuffer());
        response.writeHead(answer.status, { "content-type": answer.headers.get("content-type") });
        if (request.url !== "/") return response.end(body);
        const cut = body.indexOf("<nav");
        response.write(body.subarray(0, cut));
        sendRest = () => response.end(body.subarray(cut));
      });
      await once(proxy.listen(0, "127.0.0.1"), "listening");
      try {
        await page.goto(`http://127.0.0.1:${proxy.address().port}`, { waitUntil: "commit" });
        const call = link(header(page), /Emergency Call/);
        await expect(call).toBeInViewport({ ratio: 1 });
        await page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint").length > 0);
        const early = await call.boundingBox();
        sendRest();
        await hydrated(page);
        expect(await call.boundingBox()).toEqual(early);
      } finally {
        await page.close();
        proxy.close().closeAllConnections();
      }
    });
  });
}
