// What a visit counter is sent. Local addresses and automated browsers are not counted, so the tests pose as neither.

import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import type { Page } from "@playwright/test";
import { CHROMIUM_FLAGS } from "../scripts/chromium-flags.mjs";
import { findHeadlessChromium } from "../scripts/tools.mjs";
import { type Server, startServer } from "./support/binary.ts";
import { emergencyBanner, footer, h1, header, link } from "./support/find.ts";
import { starter } from "./support/firms.ts";
import { listen } from "./support/proxy.ts";
import { expect, hydrated, test } from "./support/test.ts";

const HOST = "locksmith.test";
const ADVERT = "utm_source=google&utm_medium=cpc";
const SEARCH_ENGINE = "http://search.test/";

test.use({
  launchOptions: {
    executablePath: findHeadlessChromium(),
    args: [...CHROMIUM_FLAGS, `--host-resolver-rules=MAP ${HOST} 127.0.0.1`, "--no-proxy-server"],
  },
});

/** What each service should be sent, as `summary` writes it. */
const SERVICES = {
  plausible: {
    site: "www.example.com",
    optOut: { plausible_ignore: "true" },
    page: (path: string) => `pageview ${path}`,
    fromAdvert: [
      `pageview /locations?${ADVERT} ${SEARCH_ENGINE}`,
      `pageview /contact?${ADVERT} ${SEARCH_ENGINE}`,
      `Call /contact?${ADVERT} ${SEARCH_ENGINE} button=header`,
      `WhatsApp /contact?${ADVERT} ${SEARCH_ENGINE} button=footer`,
      `Text /contact?${ADVERT} ${SEARCH_ENGINE} button=footer`,
      `Email /contact?${ADVERT} ${SEARCH_ENGINE} button=footer`,
    ],
    lateStart: ["pageview /gone?ref=van", "404 /gone path=/gone", "pageview /?ref=van", "Call /?ref=van button=banner"],
    notCovered: "Not covered /locations district=ZE2",
  },
  goatcounter: {
    site: "sample",
    optOut: { skipgc: "t" },
    page: (path: string) => `p=${path}`,
    fromAdvert: [
      `p=/locations r=${SEARCH_ENGINE} q=${ADVERT}`,
      "p=/contact",
      ...["Call", "WhatsApp", "Text", "Email"].flatMap((way) => [
        `p=${way} e=true r=google/cpc`,
        `p=Button: ${way}, ${way === "Call" ? "header" : "footer"} e=true r=/contact`,
      ]),
    ],
    lateStart: [
      "p=/gone q=ref=van",
      "p=404: /gone e=true",
      "p=/",
      "p=Call e=true r=van",
      "p=Button: Call, banner e=true r=/",
    ],
    notCovered: "p=Not covered: ZE2 e=true",
  },
};

function summary(address: string, body: string): string {
  const pairs = (all: [string, unknown][]) => all.filter(([, value]) => value).map((pair) => pair.join("="));
  if (!body) return pairs([...new URL(address, "http://counter").searchParams]).join(" ");
  const { name, url, referrer, props = {} } = JSON.parse(body);
  return [name, url.replace(new URL(url).origin, ""), referrer, ...pairs(Object.entries(props))]
    .filter(Boolean)
    .join(" ");
}

function poseAsPerson(page: Page): Promise<unknown> {
  return page.addInitScript(() =>
    Object.defineProperty(navigator, "webdriver", { get: () => location.search === "?robot" }),
  );
}

/** There is no app here to open a phone or mail link. */
function keepLinksHere(page: Page): Promise<void> {
  return page.evaluate(() => addEventListener("click", (event) => event.preventDefault()));
}

for (const [service, expected] of Object.entries(SERVICES)) {
  test.describe(service, () => {
    let [counts, everything]: string[][] = [[], []];
    let counter: Server;
    let server: Server;
    let site: string;
    const expectCounts = (all: string[]) => expect.poll(() => counts.toSorted()).toEqual(all.toSorted());

    test.beforeAll(async () => {
      counter = await listen(async (request, response) => {
        const body = await text(request);
        everything.push(`${request.url} ${body} ${request.headers.referer}`);
        counts.push(summary(request.url ?? "", body));
        response.end();
      });
      const folder = await starter("sole-trader");
      const settings = `\n[analytics]\n${service} = "${expected.site}"\nserver = "${counter.url}"\n`;
      appendFileSync(join(folder, "site.toml"), settings);
      appendFileSync(join(folder, "redirects.csv"), "/areas.html,/locations\n");
      server = await startServer(["--data", folder]);
      site = server.url.replace("127.0.0.1", HOST);
    });
    test.afterAll(() => Promise.all([server.stop(), counter.stop()]));
    test.beforeEach(({ page, allowError }) => {
      // Chromium says this of any host but loopback that has no HTTPS.
      allowError(/Cross-Origin-Opener-Policy header has been ignored/);
      [counts, everything] = [[], []];
      return poseAsPerson(page);
    });

    test("an advert is credited with each way of getting in touch, and no search is sent", async ({ page }) => {
      await page.goto(`${site}/areas.html?q=secret&${ADVERT}&gclid=secret`, {
        referer: `${SEARCH_ENGINE}secret?q=secret`,
      });
      await hydrated(page);
      await page.getByRole("searchbox").fill("more secret");
      await expect(page).not.toHaveURL(/utm_/);
      await link(header(page), "Contact").click();
      await expect(h1(page)).toHaveText("Contact Us");
      await keepLinksHere(page);
      await link(header(page), /07700 900123/).click();
      for (const name of ["WhatsApp", "Text message", /@/]) await link(footer(page), name).click();
      await expectCounts(expected.fromAdvert);
      expect(everything.join()).not.toContain("secret");
    });

    test("a missing page and its advert are counted though the counter arrives after the visitor has moved on", async ({
      page,
    }) => {
      const held = new Promise<() => Promise<void>>((resolve) => {
        void page.route("**/assets/counter-*", (route) => resolve(() => route.continue()));
      });
      await page.goto(`${site}/gone?q=secret&ref=van`, { waitUntil: "domcontentloaded" });
      await hydrated(page);
      await link(page, "Return to Home").click();
      await expect(page).toHaveURL(`${site}/`);
      await (await held)();
      await page.waitForLoadState("load");
      await keepLinksHere(page);
      await link(emergencyBanner(page), /07700 900123/).click();
      await expectCounts(expected.lateStart);
    });

    test("a local address, a robot and a browser that has opted out are not counted", async ({ page, open }) => {
      const said: string[] = [];
      page.on("dialog", (dialog) => {
        said.push(dialog.message());
        void dialog.accept();
      });
      await open(`${server.url}/about`);
      await open(`${site}/services?robot`);
      await open(`${site}/reviews#stop-counting`);
      expect(await page.evaluate(() => ({ ...localStorage }))).toEqual(expected.optOut);
      await open(`${site}/terms`);
      await page.evaluate(() => location.assign("#toggle-goatcounter"));
      await expect.poll(() => said).toEqual([expect.stringMatching(/no longer/), expect.stringMatching(/again/)]);
      await open(`${site}/contact`);
      await expectCounts([expected.page("/contact")]);
      expect(await page.evaluate(() => localStorage.length)).toBe(0);
    });

    test("a postcode that is not covered is sent as its district", async ({ open }) => {
      await open(`${site}/locations?q=4+Secret+Road,+ZE2+9XX`);
      await expectCounts([expected.page("/locations"), expected.notCovered]);
      expect(everything.join()).not.toMatch(/secret|9XX/i);
    });
  });
}
