// A page carries only its own CSS and code, and lacks nothing, however a visitor reaches it.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/tools.mjs";
import { pageLoads } from "../support/loading.ts";
import { startProxy } from "../support/proxy.ts";
import { PAGE_TYPES } from "../support/sample.ts";
import { serveExport } from "../support/static-host.ts";
import { expect, test, withSite } from "../support/test.ts";
import { KINDS, scriptsNamedIn, serve, THEMES, withSections } from "./support.ts";

const FONTS = { classic: "fraunces", bold: "barlow", clean: "ibm-plex" };
const ROUTES = [...Object.values(PAGE_TYPES), "/everything"];
const cssIn = (html) => [...html.matchAll(/<style[^>]*>(.*?)<\/style>/gs)].map(([, css]) => css).join("");

test.use({ reducedMotion: "reduce" });

/** For each element, a digest of how it and its pseudo-elements are styled. */
function computedStyles() {
  const properties = `display position color background border border-radius padding font gap text-align
    text-transform flex-flow align-items max-width object-fit box-shadow content list-style`.split(/\s+/);
  return [...document.querySelectorAll("#root :not(svg *)")].map((element) => {
    const styles = [null, "::before", "::after"].map((pseudo) => getComputedStyle(element, pseudo));
    const drawn = styles.filter((style, at) => at === 0 || style.content !== "none");
    const values = drawn.flatMap((style) => properties.map((name) => style.getPropertyValue(name)));
    return `${element.tagName}.${element.getAttribute("class")} ${values.join("|")}`;
  });
}

/** Follows a link to each path and goes back, and compares each page with a fresh load of it. */
async function expectStylesToFollow(page, open, paths) {
  await page.clock.setFixedTime("2027-06-15T11:00Z");
  const fresh = new Map();
  for (const path of [...paths].reverse()) {
    await open(path);
    await page.evaluate(() => document.fonts.ready.then(() => {}));
    fresh.set(path, { title: await page.title(), styles: await page.evaluate(computedStyles) });
  }
  const loads = pageLoads(page);
  const expectFresh = async (path) => {
    await expect(page).toHaveTitle(fresh.get(path).title);
    const styles = await page.evaluate(computedStyles);
    expect(styles.length).toBe(fresh.get(path).styles.length);
    expect.soft(styles.filter((it, at) => it !== fresh.get(path).styles[at]).slice(0, 3), path).toEqual([]);
  };
  for (const path of paths.slice(1)) {
    await page.evaluate((href) => {
      const link = document.querySelector("main").appendChild(Object.assign(document.createElement("a"), { href }));
      link.click();
      link.remove();
    }, path);
    await expectFresh(path);
  }
  for (const path of paths.slice(0, -1).reverse()) {
    await page.goBack();
    await expectFresh(path);
  }
  expect(loads).toEqual([]);
}

for (const theme of THEMES) {
  test.describe(theme, () => {
    withSite(async () => {
      const folder = await withSections({ theme });
      writeFileSync(
        join(folder, "custom.css"),
        ".pair {\r\n  gap: 7px;\r\n}\r\n.logo { content: '&amp;<'; color: red }/* </style><h1>Out</h1> */\r\n",
      );
      return serve(folder);
    });

    test("a page has its own theme's font, and no other's", async ({ page, open }) => {
      const asked = [];
      page.on("request", (request) => request.resourceType() === "font" && asked.push(request.url()));
      const html = await (await open("/")).text();
      await page.evaluate(() => document.fonts.ready.then(() => {}));
      expect(asked).toEqual([expect.stringContaining(FONTS[theme])]);
      expect(await page.evaluate(() => [...document.fonts].filter((it) => it.status === "loaded").length)).toBe(1);
      for (const other of THEMES.filter((it) => it !== theme)) expect(html).not.toContain(FONTS[other]);
    });

    test("the header is painted as it will stay, and nothing else comes before the rest of the CSS", async ({
      page,
      open,
    }) => {
      const html = await (await open("/")).text();
      expect(html).toMatch(/<div id="root"><header(?:(?!<main).)*<\/header><svg id="_styles"/s);
      for (const width of [320, 390, 800, 1280]) {
        await page.setViewportSize({ width, height: 800 });
        await open("/");
        await page.evaluate(() =>
          document.querySelectorAll("#root > :not(header, #_styles)").forEach((it) => void it.remove()),
        );
        const styled = await page.evaluate(computedStyles);
        await page.evaluate(() => document.getElementById("_styles").replaceChildren());
        expect(await page.evaluate(computedStyles)).toEqual(styled);
      }
    });

    test("links and Back leave a page styled as a fresh load does, custom.css included", async ({ page, open }) => {
      await expectStylesToFollow(page, open, ["/everything", PAGE_TYPES.service, "/terms"]);
      await expect(page.locator(".pair")).toHaveCSS("column-gap", "7px");
      await expect(page.locator("h1")).toHaveCount(1);
    });
  });
}

// A route's and a section's CSS and code are the same in every theme.
test.describe("in any theme", () => {
  withSite(async () => {
    const folder = await withSections({ theme: "bold" });
    for (const kind of KINDS) {
      const fields = kind === "text" ? 'text = "Words"' : "";
      const front = `title = "Only ${kind}"\ndescription = "One section."\n[[section]]\nkind = "${kind}"\n${fields}`;
      writeFileSync(join(folder, `pages/only-${kind}.md`), `+++\n${front}\n+++\n`);
    }
    return serve(folder);
  });

  test("no rule that a page lacks would match anything in it", async ({ page, request }) => {
    const pages = [];
    for (const path of [...ROUTES, ...KINDS.map((kind) => `/only-${kind}`)]) {
      const html = await (await request.get(path)).text();
      pages.push({ path, html, css: cssIn(html) });
    }
    const { lacking, unstyled } = await page.evaluate((pages) => {
      const rulesOf = (css) => {
        const sheet = new CSSStyleSheet();
        sheet.replaceSync(css);
        const rules = [...sheet.cssRules];
        for (const rule of rules) if (!rule.selectorText) rules.push(...(rule.cssRules ?? []));
        return rules.filter((rule) => rule.selectorText).map((rule) => [rule.cssText, rule.selectorText]);
      };
      const all = new Map(pages.flatMap(({ css }) => rulesOf(css)));
      const found = { lacking: 0, unstyled: [] };
      for (const { path, html, css } of pages) {
        const [own, root] = [new Map(rulesOf(css)), new DOMParser().parseFromString(html, "text/html")];
        for (const [rule, selector] of all) {
          if (own.has(rule)) continue;
          found.lacking++;
          const atRest = selector.replace(/::?(before|after|marker|placeholder|hover|focus[\w-]*)|\[open\]/g, ":is(*)");
          if (root.querySelector(atRest)) found.unstyled.push(`${path}: ${selector}`);
        }
      }
      return found;
    }, pages);
    expect(lacking).toBeGreaterThan(100);
    expect(unstyled).toEqual([]);
  });

  test("a page has no CSS of a section that it lacks", async ({ request }) => {
    const cssOf = async (path) => cssIn(await (await request.get(path)).text());
    for (const [file, kind] of [
      ["components/Stories.css", "jobs"],
      ["sections/memberships/Memberships.css", "memberships"],
      ["sections/text/Text.css", "text"],
    ]) {
      const selector = `${/^(\.[^{,]+?) \{/m.exec(readFileSync(join(ROOT, "ui", file), "utf8"))[1].replace(/ ([>+]) /g, "$1")}{`;
      expect
        .soft((await cssOf(`/only-${kind}`)).split(selector).length, selector)
        .toBeGreaterThan((await cssOf("/only-call")).split(selector).length);
    }
  });

  test("a page loads the scripts that it names, and no other route's", async ({ page, open }) => {
    const asked = [];
    page.on("request", (request) => request.resourceType() === "script" && asked.push(new URL(request.url()).pathname));
    for (const [path, own] of [
      ["/", "HomePage"],
      [PAGE_TYPES.service, "ServicePage"],
      ["/blog", "BlogPage"],
    ]) {
      asked.length = 0;
      const html = await (await open(path)).text();
      expect.soft([...new Set(asked)].sort(), path).toEqual(scriptsNamedIn(html).sort());
      expect.soft(asked.flatMap((name) => /\w+Page(?=-)/.exec(name) ?? [])).toEqual([own]);
    }
  });

  test("every kind of page is styled the same after a link", { tag: "@slow" }, async ({ page, open }) => {
    await expectStylesToFollow(
      page,
      open,
      ROUTES.filter((path) => !/\?|no-such/.test(path)),
    );
  });
});

test("the export is styled under its own _headers", { tag: "@slow" }, async ({ page, open }) => {
  const host = await serveExport(["--data", await withSections({ theme: "clean" })]);
  const [, policy] = /content-security-policy: (.*)/.exec(await (await fetch(`${host.url}/_headers`)).text());
  const proxy = await startProxy(host.url, async (path, forward) => {
    const reply = await forward(path);
    return { ...reply, headers: { ...reply.headers, "content-security-policy": policy } };
  });
  try {
    await expectStylesToFollow(
      page,
      open,
      ["/", "/everything", PAGE_TYPES.city].map((path) => proxy.url + path),
    );
    await open(`${proxy.url}/no-such-page`);
  } finally {
    await Promise.all([proxy.stop(), host.stop()]);
  }
});
