// Phones as people really hold and set them: sideways, with large text, in forced colours, under a keyboard.

import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { sampleContent, startServer } from "./support/binary.ts";
import { footer, header, link, main, section, toggle } from "./support/find.ts";
import { starter } from "./support/firms.ts";
import { NUMBER_HREF, PAGE_TYPES, PHONE } from "./support/sample.ts";
import { expect, test, withSite } from "./support/test.ts";

test.use({ viewport: PHONE, contextOptions: { reducedMotion: "reduce" } });

const call = (page) => link(header(page), /Call/);
const menu = (page) => page.getByRole("navigation", { name: "Main" });
const scrollToEnd = (page) => page.evaluate(() => scrollTo(0, document.body.scrollHeight));
const painted = (page) => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));

/** Whether a tap on its top, middle and bottom would each reach it. */
const isUncovered = (locator) =>
  locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [2, height / 2, height - 2].every((down) =>
      element.contains(document.elementFromPoint(x + width / 2, y + down)),
    );
  });

/** The browser's own setting, which media queries follow too. */
async function setDefaultFont(page, standard) {
  const session = await page.context().newCDPSession(page);
  await session.send("Page.setFontSizes", { fontSizes: { standard } });
}

/** The text that reaches past the side of the screen, outside a table's own box. */
const overflowing = (page) =>
  page.evaluate(() => {
    const parts = [...document.querySelectorAll("#root :is(h1,h2,h3,p,a,b,li,td,summary,form):not(.table *, .skip)")];
    const past = parts.filter((part) => part.checkVisibility() && part.getBoundingClientRect().right > innerWidth + 1);
    const names = past.slice(0, 3).map((part) => part.outerHTML.slice(0, 90));
    return document.documentElement.scrollWidth > innerWidth ? ["the page", ...names] : names;
  });

/** Each phone number that is on more than one line, or reaches out of its box or the screen. */
const brokenNumbers = (page) =>
  page.evaluate(() => {
    const broken = [];
    const texts = document.createTreeWalker(document.querySelector("#root"), NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const text = texts.currentNode;
      for (const { 0: number, index } of text.data.matchAll(/\b0\d{2,4} \d{3,4} ?\d{3,4}\b/g)) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + number.length);
        const lines = [...range.getClientRects()];
        const box = text.parentElement.closest(".button, .box, .wrap, body").getBoundingClientRect();
        if (lines.length > 1 || lines.some(({ right }) => right > box.right))
          broken.push(text.parentElement.outerHTML.slice(0, 120));
      }
    }
    return broken;
  });

const WITH_NUMBERS = {
  sample: [PAGE_TYPES.service, PAGE_TYPES.city, "/locations", "/terms"],
  "sole-trader": ["/locations/harrogate"],
  branches: ["/locations/cardiff"],
};

for (const firm of ["sample", "sole-trader", "branches"]) {
  test.describe(`the header of ${firm}`, () => {
    if (firm !== "sample") withSite(async () => startServer(["--data", await starter(firm)]));

    test("held sideways, the number is always one tap away and leaves room to read", async ({ page, open }) => {
      for (const width of [844, 667]) {
        await page.setViewportSize({ width, height: 390 });
        await open("/");
        for (const share of [0, 0.5, 1]) {
          await page.evaluate((part) => scrollTo(0, document.body.scrollHeight * part), share);
          expect(await isUncovered(call(page)), `${share} of the way down at ${width} px`).toBe(true);
        }
        const { y, height } = await header(page).boundingBox();
        expect(y + height).toBeLessThan(60);
      }
    });

    test("with large text, Menu, the whole number and the end of the page can be seen", async ({ page, open }) => {
      for (const size of [24, 32]) {
        await setDefaultFont(page, size);
        await open("/");
        await expect(page.locator("html")).toHaveCSS("font-size", `${size}px`);
        await expect(toggle(page, "Menu")).toBeInViewport({ ratio: 1 });
        await expect(call(page).locator("b")).toBeInViewport({ ratio: 1 });
        await toggle(page, "Menu").click();
        await menu(page).getByRole("link").last().focus();
        expect(await isUncovered(menu(page).getByRole("link").last())).toBe(true);
        await page.keyboard.press("Escape");
        await scrollToEnd(page);
        expect(await isUncovered(footer(page).getByRole("link").last())).toBe(true);
        expect(await overflowing(page)).toEqual([]);
      }
    });

    test("on a narrow screen, no size of text splits a number or pushes the page sideways", async ({ page, open }) => {
      await page.setViewportSize({ width: 320, height: 568 });
      for (const size of [16, 24, 32]) {
        await setDefaultFont(page, size);
        for (const path of ["/contact", ...WITH_NUMBERS[firm]]) {
          await open(path);
          expect
            .soft([...(await brokenNumbers(page)), ...(await overflowing(page))], `${path}, ${size} px`)
            .toEqual([]);
        }
      }
    });

    test("the name fits in two lines beside Menu, in either heading font", async ({ page, open, allowError }) => {
      allowError(/woff2/);
      for (const hasFont of [true, false]) {
        if (!hasFont) await page.route("**/*.woff2", (route) => route.abort());
        for (const width of [320, 390]) {
          await page.setViewportSize({ width, height: 568 });
          await open("/");
          const { height } = await header(page).locator(".logo").boundingBox();
          expect(height, `${width} px, font: ${hasFont}`).toBeLessThanOrEqual(44);
          await expect(toggle(page, "Menu")).toBeInViewport({ ratio: 1 });
        }
      }
    });
  });
}

for (const size of [24, 32]) {
  test(`with a default font of ${size} px, no kind of page scrolls sideways`, async ({ page, open }) => {
    await setDefaultFont(page, size);
    for (const path of Object.values(PAGE_TYPES)) {
      await open(path);
      expect.soft(await overflowing(page), path).toEqual([]);
    }
  });
}

test.describe("a five-column table", () => {
  withSite(async () => {
    const folder = await sampleContent();
    const row = "| Mortice | Insurance | Thumbturn | Replacement | Recommended |\n";
    appendFileSync(join(folder, "pages/terms.md"), `\n${row}${"|---".repeat(5)}|\n${row}`);
    return startServer(["--data", folder]);
  });

  test("scrolls in its own box, with no word split", async ({ page, open }) => {
    for (const size of [16, 32]) {
      await setDefaultFont(page, size);
      await open("/terms");
      const lines = await page.getByRole("cell").evaluateAll((cells) =>
        cells.map((cell) => {
          const word = new Range();
          word.selectNodeContents(cell);
          return word.getClientRects().length;
        }),
      );
      expect(lines).toEqual([1, 1, 1, 1, 1]);
      await page.locator(".table").press("ArrowRight");
      await expect.poll(() => page.locator(".table").evaluate((box) => box.scrollLeft)).toBeGreaterThan(0);
      expect(await overflowing(page)).toEqual([]);
    }
  });
});

test("in forced colours, what is current is inverted, buttons have edges and stars can be counted", async ({
  page,
  open,
}) => {
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  const [black, white] = ["rgb(0, 0, 0)", "rgb(255, 255, 255)"];
  const expectInverted = async (locator) => {
    await expect(locator).toHaveCSS("background-color", white);
    await expect(locator).toHaveCSS("color", black);
  };
  await open("/");
  await expectInverted(page.getByText("Applies now").first());
  await open("/reviews?page=2");
  await expectInverted(link(page, "Page 2"));
  await expectInverted(main(page).locator(".chips [aria-current]").first());
  for (const button of await page.locator(".button").all()) await expect(button).toHaveCSS("border-top-width", "2px");
  await expect(page.locator(".stars").first()).toHaveCSS("fill", "none");
  await expect(page.locator(".stars :last-child").first()).toHaveCSS("fill", white);
  await open("/contact");
  await toggle(page, "Menu").click();
  await expectInverted(link(menu(page), "Contact"));
  await expect(menu(page)).toHaveCSS("background-color", black);
});

for (const javaScriptEnabled of [true, false]) {
  test.describe(`with scripts ${javaScriptEnabled ? "on" : "off"}`, () => {
    test.use({ javaScriptEnabled });

    test("a tap outside the menu only shuts it", async ({ page, open }) => {
      await open("/sitemap");
      const spots = await main(page)
        .getByRole("link")
        .evaluateAll((links) => links.map((each) => each.getBoundingClientRect().toJSON()));
      const { x, y } = spots.find((spot) => spot.y > 550 && spot.y < 750);
      await toggle(page, "Menu").click();
      expect(await isUncovered(call(page))).toBe(true);
      const beneath = await page.evaluate(([x, y]) => document.elementFromPoint(x, y).tagName, [x + 5, y + 5]);
      expect(beneath).toBe("SUMMARY");
      await page.mouse.click(x + 5, y + 5);
      await expect(menu(page)).toBeHidden();
      await expect(page).toHaveURL("/sitemap");
    });
  });
}

test("the call bar dials while the menu is open", async ({ page, open }) => {
  await open("/about");
  await toggle(page, "Menu").click();
  const dialled = page.waitForRequest(NUMBER_HREF);
  await call(page).click();
  expect((await dialled).isNavigationRequest()).toBe(true);
});

test("a long menu has a shadow at its foot until its end is reached", async ({ page, open }) => {
  await page.setViewportSize({ width: 390, height: 568 });
  await open("/about");
  await toggle(page, "Menu").click();
  const foot = async () => {
    const { y, height } = await menu(page).boundingBox();
    return page.screenshot({ clip: { x: 3, y: Math.floor(y + height) - 8, width: 4, height: 4 } });
  };
  const plain = await foot();
  await toggle(page, "Services").click();
  expect(await foot()).not.toEqual(plain);
  await menu(page).evaluate((list) => list.scrollTo(0, list.scrollHeight));
  expect(await foot()).toEqual(plain);
});

test("opening a second answer leaves the tapped question where it was", async ({ page, open }) => {
  await open("/services/burglary-repairs");
  const questions = section(page, "Frequently asked questions").locator("summary");
  await questions.first().click();
  await questions.nth(1).evaluate((question) => scrollBy(0, question.getBoundingClientRect().top - 300));
  const { y } = await questions.nth(1).boundingBox();
  await page.mouse.click(100, y + 20);
  await painted(page);
  await expect(main(page).locator("details[open] summary")).toHaveText(await questions.nth(1).textContent());
  expect(Math.abs((await questions.nth(1).boundingBox()).y - y)).toBeLessThan(1);
});

test("above an on-screen keyboard, nothing fixed covers the field", async ({ page, open }) => {
  for (const [width, height] of [
    [390, 440],
    [390, 300],
    [844, 190],
  ]) {
    await page.setViewportSize({ width, height });
    for (const path of ["/locations", "/blog", "/reviews"]) {
      await open(path);
      await scrollToEnd(page);
      await page.getByRole("searchbox").pressSequentially("le");
      expect.soft(await isUncovered(page.getByRole("searchbox")), `${path} at ${width} x ${height}`).toBe(true);
    }
  }
});
