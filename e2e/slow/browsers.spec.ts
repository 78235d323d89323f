// The main journeys in Firefox and WebKit, at a phone's width.

import { noteServerElements, serverElementsKept } from "../../scripts/check-site/in-page.ts";
import type { Server } from "../support/binary.ts";
import { type Driver, firefox, webkit } from "../support/drivers.ts";
import { script, startProxy } from "../support/proxy.ts";
import { NUMBER, NUMBER_HREF, PAGE_TYPES, PHONE } from "../support/sample.ts";
import { test as base, expect } from "../support/test.ts";

/** WebDriver gives no access to the console, so each page keeps its own list. It lasts across page loads. */
function recordErrors() {
  const record = (error) => {
    sessionStorage.errors = `${sessionStorage.errors ?? ""}${error}\n`;
  };
  console.error = (...parts) => record(parts.join(" "));
  addEventListener("error", (event) => record(event.message ?? `Could not load ${event.target.outerHTML}`), true);
  addEventListener("unhandledrejection", (event) => record(event.reason));
  addEventListener("securitypolicyviolation", (event) => record(`Blocked by ${event.effectiveDirective}`));
}

const SCRIPTS = {
  "/record.js": script(`(${recordErrors})(); (${noteServerElements})()`),
  "/faulty.js": script(`console.error("Logged"); Promise.reject(new Error("Rejected")); throw new Error("Thrown")`),
};

// These tests need no Chromium, which the usual watch on the console would start.
// biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
const test = base.extend({ allowError: [({}, use) => use(() => {}), { auto: true }] });

for (const [name, launch] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  test.describe(name, () => {
    test.skip(name === "WebKit" && process.platform !== "linux", "WebKitGTK runs only on Linux");
    let browser: Driver;
    let proxy: Server;

    const texts = (selector) =>
      browser.evaluate((all) => [...document.querySelectorAll(all)].map((one) => one.textContent), selector);
    const address = () => browser.evaluate(() => location.pathname + location.search);
    const errors = () => browser.evaluate(() => (sessionStorage.errors ?? "").split("\n").filter(Boolean));
    const forgetErrors = () => browser.evaluate(() => sessionStorage.removeItem("errors"));
    const isSameDocument = () => browser.evaluate(() => window.isOpenedByTest === true);

    async function open(path) {
      await browser.goto(proxy.url + path);
      await expect.poll(() => texts("html[data-hydrated] title"), `${path} hydrates`).not.toEqual([]);
      await browser.evaluate(() => {
        window.isOpenedByTest = true;
      });
    }

    async function tap(selector) {
      // In the middle of the screen, it is clear of the header and the call bar.
      await browser.evaluate(
        (one) => document.querySelector(one).scrollIntoView({ block: "center", behavior: "instant" }),
        selector,
      );
      await browser.click(selector);
    }

    async function expectPage(path, heading) {
      await expect.poll(() => texts("h1")).toEqual([expect.stringContaining(heading)]);
      expect(await address()).toBe(path);
      expect(await isSameDocument(), `${path} was reached without a page load`).toBe(true);
    }

    test.beforeAll(async ({ site }) => {
      proxy = await startProxy(site.url, async (path, forward) => {
        const reply = SCRIPTS[path] ?? (await forward(path));
        if (!reply.headers["content-type"]?.startsWith("text/html")) return reply;
        const faulty = path.endsWith("?faulty") ? '<script src="/faulty.js"></script><script>blocked</script>' : "";
        return {
          ...reply,
          body: String(reply.body).replace("<title>", `<script src="/record.js"></script>${faulty}$&`),
        };
      });
      browser = await launch();
    });

    test.afterEach(async () => {
      const unexpected = (await errors()).filter((error) => !error.startsWith("Page not found: "));
      await forgetErrors();
      expect(unexpected, "errors in the browser").toEqual([]);
    });

    test.afterAll(async () => {
      await browser?.close();
      await proxy?.stop();
    });

    test("an error would be noticed", async () => {
      await open("/about?faulty");
      for (const text of ["Logged", "Rejected", "Thrown", "Blocked by script-src"]) {
        await expect.poll(errors).toContainEqual(expect.stringContaining(text));
      }
      await forgetErrors();
    });

    test("every kind of page hydrates, and fits the screen", async () => {
      for (const path of Object.values(PAGE_TYPES)) {
        await open(path);
        expect(await browser.evaluate(serverElementsKept), `the server's elements on ${path}`).toBe(true);
        const [screen, page] = await browser.evaluate(() => [innerWidth, document.documentElement.scrollWidth]);
        expect(screen).toBe(PHONE.width);
        expect(page, `the width of ${path}`).toBeLessThanOrEqual(screen);
      }
    });

    test("links, the menu, Back and Forward need no page load", async () => {
      await open("/");
      await tap('main a[href="/locations/london"]');
      await expectPage("/locations/london", "London");
      expect(await browser.evaluate(() => [scrollY, document.activeElement.tagName])).toEqual([0, "H1"]);
      await browser.click("header .narrow-menu > summary");
      await browser.click('header .narrow-menu a[href="/contact"]');
      await expectPage("/contact", "Contact Us");

      await browser.evaluate(() => history.back());
      await expectPage("/locations/london", "London");
      await browser.evaluate(() => history.back());
      await expectPage("/", "Locked out?");
      await expect.poll(() => browser.evaluate(() => scrollY), "back where the link was").toBeGreaterThan(0);
      await browser.evaluate(() => history.forward());
      await expectPage("/locations/london", "London");
      expect(await browser.evaluate(() => document.title)).toContain("London");
    });

    test("typing a postcode finds the city, and Back returns to the search", async () => {
      await open("/locations");
      await tap("input[type=search]");
      await browser.type("input[type=search]", "LS1");
      await expect.poll(() => texts("main [role=status]")).toEqual(["Yes, we cover LS1 (Leeds area)"]);
      await tap('main a[href="/locations/leeds"]');
      await expectPage("/locations/leeds", "Leeds");
      await browser.evaluate(() => history.back());
      await expectPage("/locations?q=LS1", "Areas We Cover");
      expect(await browser.evaluate(() => document.querySelector("input[type=search]").value)).toBe("LS1");
    });

    test("typing searches the articles' full text", async () => {
      await open("/blog");
      await tap("input[type=search]");
      await browser.type("input[type=search]", "barrel that the key goes into");
      await expect.poll(() => texts("main [role=status]")).toEqual([expect.stringMatching(/^\d articles$/)]);
      await tap('main a[href="/blog/what-is-lock-snapping"]');
      await expectPage("/blog/what-is-lock-snapping", "What is lock snapping?");
    });

    test("a tap on the call link is left to the phone, at the top of a page and at its foot", async () => {
      await open(PAGE_TYPES.city);
      expect(await texts('header a[href^="tel:"]:last-child')).toEqual([expect.stringMatching(NUMBER)]);
      await browser.evaluate(() => {
        window.dialled = [];
        // This hears a click after the app has, and keeps the browser from looking for a phone.
        addEventListener("click", (event) => {
          if (!event.defaultPrevented) window.dialled.push(event.target.closest("a")?.href);
          event.preventDefault();
        });
      });
      for (const share of ["0", "1"]) {
        const isOnScreen = await browser.evaluate((part) => {
          scrollTo({ top: document.body.scrollHeight * part, behavior: "instant" });
          const { top, bottom } = document.querySelector('header a[href^="tel:"]:last-child').getBoundingClientRect();
          return top >= 0 && bottom < innerHeight + 1;
        }, share);
        expect(isOnScreen).toBe(true);
        await browser.click('header a[href^="tel:"]:last-child');
      }
      await expect.poll(() => browser.evaluate(() => window.dialled)).toEqual([NUMBER_HREF, NUMBER_HREF]);
    });
  });
}
