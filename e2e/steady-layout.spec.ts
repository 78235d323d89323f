import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "./support/test.ts";

const PIECE_BYTES = 200;
const PAGES = [
  "/",
  "/services/emergency-lockouts",
  "/locations/manchester",
  "/reviews",
  "/blog/what-is-a-bs-3621-lock",
];

/** Runs `visit` with the address of a proxy that hands each page to `deliver`, as a poor signal would. */
async function overPoorSignal(site, deliver, visit) {
  const proxy = createServer(async (request, response) => {
    const answer = await fetch(site.url + request.url);
    const body = Buffer.from(await answer.arrayBuffer());
    response.writeHead(answer.status, { "content-type": answer.headers.get("content-type") });
    if (PAGES.includes(request.url)) deliver(body, response);
    else response.end(body);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  try {
    await visit(`http://127.0.0.1:${proxy.address().port}`);
  } finally {
    proxy.close().closeAllConnections();
  }
}

/** In pieces, with time to paint between them. */
async function trickle(body, response) {
  let sent = 0;
  for (let upTo = body.indexOf("<body"); upTo < body.indexOf("<footer"); upTo += PIECE_BYTES) {
    response.write(body.subarray(sent, upTo));
    sent = upTo;
    await sleep(15);
  }
  response.end(body.subarray(sent));
}

async function movedElements() {
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: "layout-shift", buffered: true });
  return observer.takeRecords().flatMap((shift) => shift.sources.map(({ node }) => node?.nodeName));
}

for (const width of [390, 1280]) {
  test(`nothing moves while a page arrives in pieces and hydrates, at ${width} px`, async ({ page, open, site }) => {
    await page.setViewportSize({ width, height: 844 });
    // The page waits a second at most. Stopping that clock keeps this machine's speed out of the result.
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Animation.enable");
    await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
    await overPoorSignal(site, trickle, async (origin) => {
      for (const path of PAGES) {
        await open(origin + path);
        expect.soft(await page.evaluate(movedElements), path).toEqual([]);
      }
    });
  });
}

test("a page that stalls part-way still shows the number", async ({ page, site }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const stall = (body, response) => response.write(body.subarray(0, body.indexOf("<h1")));
  await overPoorSignal(site, stall, async (origin) => {
    await page.goto(origin, { waitUntil: "commit" });
    await expect(page.getByRole("link", { name: /Emergency Call/ })).toBeInViewport();
    await page.close();
  });
});
