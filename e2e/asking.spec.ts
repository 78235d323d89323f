// What will it cost, and how do I ask? On a small phone, for three unlike firms.

import { startServer } from "./support/binary.ts";
import { read } from "./support/document.ts";
import { footer, h1, link, main, section } from "./support/find.ts";
import { starter } from "./support/firms.ts";
import { BASE_URL, sitemapPaths } from "./support/sample.ts";
import { serveExport } from "./support/static-host.ts";
import { expect, test, withSite } from "./support/test.ts";

test.use({ viewport: { width: 390, height: 720 } });

/** Late on a night when the sole trader is shut, with his Christmas notice up. */
const NIGHT = ["--now", "2027-12-20 23:30"];
const OFFICE = /020 7946 0123\s*Monday to Friday, 8:00 AM - 6:00 PM/;
const FIRMS = {
  sample: {
    rate: /£95\s*8PM-7AM\s*Applies now.*decline our quote, you pay nothing/s,
    quotes: [
      ["/services/key-cutting", "for Key Cutting", OFFICE],
      ["/locations/birmingham/selly-oak", "in Selly Oak, Birmingham", OFFICE],
    ],
    ways: ["mailto:"],
  },
  "sole-trader": {
    rate: /£70\s*Monday to Friday\s*£90\s*Weekends and bank holidays\s*Emergency.*£40 call-out fee/s,
    quotes: [["/services/car-keys", "for Car Keys", /07700 900123\s*Lines open 7AM-10PM/]],
    ways: ["https:", "sms:", "mailto:"],
  },
  branches: {
    rate: /£120\s*9PM-7AM\s*Applies now.*you pay nothing/s,
    quotes: [["/locations/newport/ty-du", "in Tŷ-du, Newport", /Newport branch on\s*01632 960111\s*Lines open/]],
    ways: ["mailto:"],
  },
};

const dataOf = async (firm) => (firm === "sample" ? [] : ["--data", await starter(firm)]);

/** The words that stand wholly above the call bar. */
function firstScreen(page) {
  return page.evaluate(() => {
    const bar = document.querySelector("header .call:last-child").getBoundingClientRect().top;
    return [...document.querySelectorAll("main :is(p, li, .button)")]
      .filter((part) => part.checkVisibility() && part.getBoundingClientRect().bottom <= bar)
      .map((part) => part.textContent)
      .join("\n");
  });
}

function asksForQuotes({ quotes, ways }) {
  test("a quote names the job in every way of asking, with the right number", async ({ page, open }) => {
    for (const [path, job, line] of quotes) {
      const expectWays = async (box) => {
        await expect(box).toContainText(/postcode and a photo/);
        await expect(box).toContainText(line);
        const urls = (await box.locator(".button").evaluateAll((all) => all.map((a) => a.href))).map(
          (href) => new URL(href),
        );
        expect(
          urls.map(({ protocol, searchParams: query }) => [protocol, query.get("body") ?? query.get("text")]),
        ).toEqual(ways.map((way) => [way, `Hello, I would like a quote ${job}. My postcode is `]));
      };
      await open(path);
      await expectWays(section(page, "Not urgent?"));
      await link(main(page), "Get a Quote").click();
      await expectWays(section(page, `Get a quote ${job}`));
      expect(await firstScreen(page)).toMatch(line);
      await page.reload();
      await expectWays(section(page, `Get a quote ${job}`));
      expect((await read(page)).head).toMatchObject({ robots: ["noindex"], canonicals: [`${BASE_URL}/contact`] });
    }
  });
}

for (const [name, firm] of Object.entries(FIRMS)) {
  test.describe(name, () => {
    withSite(async () => startServer([...(await dataOf(name)), ...NIGHT]));
    asksForQuotes(firm);

    test.describe("with scripts off", () => {
      test.use({ javaScriptEnabled: false });
      asksForQuotes(firm);

      test("the first screen has the price and number, and 999 where it matters", async ({ page, request }) => {
        for (const path of await sitemapPaths(request, /^\/($|services\/[^/]+$|locations\/)/)) {
          await page.goto(path);
          const words = await firstScreen(page);
          if (!/£\d+.*See all prices/s.test(words.split("Quoted")[0])) expect.soft(words, path).toMatch(firm.rate);
          expect.soft(words, path).toMatch(/Call (Now )?0\d+ \d+/);
          if (/lockouts|burglary|break-in/.test(path)) expect.soft(words, path).toContain("999");
        }
      });

      test("the postcode box is one tap from the home page's first screen", async ({ page }) => {
        await page.goto("/");
        expect(await firstScreen(page)).toContain("Check postcode");
        await link(page, "Check postcode").click();
        await expect(page.getByRole("searchbox")).toBeInViewport({ ratio: 1 });
      });

      test("a review starts with where to leave it", async ({ page }) => {
        await page.goto("/contact?subject=Review");
        const first = name === "sole-trader" ? /^https:\/\/reviews/ : /^mailto:.*subject=Review$/;
        await expect(main(page).locator(".button").first()).toHaveAttribute("href", first);
        await expect(main(page).locator(".button").first()).toBeInViewport({ ratio: 1 });
      });
    });
  });
}

test.describe("exported", () => {
  withSite(async () => serveExport(await dataOf("branches")));
  asksForQuotes(FIRMS.branches);
});

test("the last place opened stays in the message, until another is looked for", async ({ page, open }) => {
  const email = (box) => link(section(page, box), "hello@example.com");
  const follow = async (name, title) => {
    await link(footer(page), name).click();
    await expect(h1(page)).toHaveText(title);
  };
  await open("/locations/london");
  await link(main(page), "Camden").click();
  await expect(h1(page)).toHaveText("Locksmith in Camden");
  await follow("Reviews", /Reviews/);
  await follow("Key Cutting", "Key Cutting");
  await page.reload();
  const message = new RegExp(encodeURIComponent("a quote for Key Cutting in Camden, London."));
  await expect(email("Not urgent?")).toHaveAttribute("href", message);
  await link(main(page), "Get a Quote").click();
  await expect(email("Get a quote for Key Cutting in Camden, London")).toHaveAttribute("href", message);

  await follow("Locations", "Areas We Cover");
  await follow("Contact", "Contact Us");
  await expect(email("Get a quote")).toHaveAttribute("href", "mailto:hello@example.com");
  await page.evaluate(() => history.go(-3));
  await expect(email("Not urgent?")).toHaveAttribute("href", message);
  await follow("Contact", "Contact Us");
  await expect(email("Get a quote in Camden, London")).toBeVisible();
});

test("a service or place that the firm does not have is ignored", async ({ page, open }) => {
  await open("/contact?service=constructor&place=%3Cb%3Eparis");
  await expect(link(section(page, "Get a quote"), "hello@example.com")).toHaveAttribute(
    "href",
    "mailto:hello@example.com",
  );
});
