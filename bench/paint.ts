// How much of a page must arrive before Chromium paints its call link.

import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { brotliDecompressSync, constants } from "node:zlib";
import type { Browser } from "@playwright/test";
import { callLinksOnScreen } from "../scripts/check-site/in-page.ts";
import { PHONE } from "../scripts/check-site/screens.ts";
import { type Answer, download, type Server } from "./servers.ts";

const CALL_LINK = /<a [^>]*href="tel:.*?<\/a>/s;
/** The search stops once it has the count to within this many bytes. */
const PRECISION = 50;
/** How long a stalled page is given to paint. */
const PATIENCE_MS = 1500;

const POOR_SIGNAL = { bitsPerSecond: 50_000, latencyMs: 800, packet: 250 };

/** The fewest bytes, headers included, from which the first call link can be decoded. No browser can need fewer. */
export function bytesToDecode({ headBytes, body }: Answer): number {
  const hasLink = (count: number): boolean =>
    CALL_LINK.test(
      brotliDecompressSync(body.subarray(0, count), { finishFlush: constants.BROTLI_OPERATION_FLUSH }).toString(),
    );
  if (!hasLink(body.length)) throw new Error("A page has no call link.");
  let [tooFew, enough] = [0, body.length];
  while (enough - tooFew > 1) {
    const middle = Math.floor((tooFew + enough) / 2);
    if (hasLink(middle)) enough = middle;
    else tooFew = middle;
  }
  return headBytes + enough;
}

/** The least count at which the link was seen painted. It starts from the fewest possible, and steps up. */
export async function bytesToPaint(browser: Browser, site: Server, path: string): Promise<number> {
  const page = await download(site.url + path, "br");
  const html = brotliDecompressSync(page.body).toString();
  const number = digits(CALL_LINK.exec(html)?.[0].replace(/<.*?>|&#\w+;/gs, "") ?? "");
  const paints = (count: number): Promise<boolean> => isPainted(browser, site, path, count, number);

  let enough = bytesToDecode(page);
  let tooFew = enough - 1;
  for (let step = PRECISION; !(await paints(enough)); step *= 2) {
    if (tooFew > 2 * (page.headBytes + page.body.length)) throw new Error(`${path} never painted its call link.`);
    [tooFew, enough] = [enough, enough + step];
  }
  while (enough - tooFew > PRECISION) {
    const middle = Math.floor((tooFew + enough) / 2);
    if (await paints(middle)) enough = middle;
    else tooFew = middle;
  }
  return enough;
}

const digits = (text: string): string => text.replace(/\D/g, "");

/** `pass` is given what the server sends, and decides what the client gets. */
async function startProxy(
  site: Server,
  pass: (bytes: Buffer, client: Socket) => void,
): Promise<{ url: string; close(): void }> {
  const proxy = createServer({ noDelay: true }, (client) => {
    const server = connect(Number(new URL(site.url).port), "127.0.0.1");
    client.pipe(server);
    server.on("data", (bytes) => pass(bytes, client));
    for (const socket of [client, server]) socket.on("error", () => socket.destroy());
    client.on("close", () => server.destroy());
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`, close: () => proxy.close() };
}

/** From the request until the call link, and then the headline, is painted. Every response shares the one line. */
export async function msToPaint(browser: Browser, site: Server, path: string): Promise<number[]> {
  let freeAt = 0;
  const proxy = await startProxy(site, (bytes, client) => {
    freeAt = Math.max(freeAt, performance.now() + POOR_SIGNAL.latencyMs);
    for (let at = 0; at < bytes.length; at += POOR_SIGNAL.packet) {
      const packet = bytes.subarray(at, at + POOR_SIGNAL.packet);
      freeAt += (8000 * packet.length) / POOR_SIGNAL.bitsPerSecond;
      void sleep(freeAt - performance.now(), undefined, { ref: false }).then(() => client.write(packet));
    }
  });
  const tab = await browser.newPage({ viewport: PHONE });
  await tab.goto(proxy.url + path, { waitUntil: "commit" });
  const times: number[] = [];
  for (const selector of ["a[href^='tel:'] b", "h1"]) {
    const shown = await tab.waitForFunction(
      (wanted) =>
        performance.getEntriesByName("first-contentful-paint").length > 0 &&
        document.querySelector(wanted)?.textContent &&
        performance.now(),
      selector,
    );
    times.push(Number(await shown.jsonValue()));
  }
  await tab.close();
  proxy.close();
  return times;
}

/** Loads the page through a proxy that passes on the server's first `count` bytes, and nothing more. */
async function isPainted(
  browser: Browser,
  site: Server,
  path: string,
  count: number,
  number: string,
): Promise<boolean> {
  let left = count;
  const proxy = await startProxy(site, (bytes, client) => {
    client.write(bytes.subarray(0, left));
    left = Math.max(0, left - bytes.length);
  });

  const tab = await browser.newPage({ viewport: PHONE });
  try {
    // With animations frozen, a page that hides its content for a while cannot pass by outwaiting the stall.
    const devTools = await tab.context().newCDPSession(tab);
    await devTools.send("Animation.enable");
    await devTools.send("Animation.setPlaybackRate", { playbackRate: 0 });
    const response = await tab.goto(proxy.url + path, { waitUntil: "commit" });
    if (response?.headers()["content-encoding"] !== "br") throw new Error(`Chromium did not get ${path} in brotli.`);
    for (const began = performance.now(); performance.now() - began < PATIENCE_MS; await tab.waitForTimeout(50)) {
      const hasPainted = await tab.evaluate(() => performance.getEntriesByName("first-contentful-paint").length > 0);
      // Half a number is no use, so the link must show all of its digits.
      if (hasPainted && (await tab.evaluate(callLinksOnScreen)).some((text) => digits(text) === number)) return true;
    }
    return false;
  } finally {
    await tab.close();
    proxy.close();
  }
}
