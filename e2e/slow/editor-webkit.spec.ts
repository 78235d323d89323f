// The main jobs in WebKit, the engine of every browser on an iPhone, with real clicks and keys.

import { expect, test } from "@playwright/test";
import { served } from "../editor/steps.ts";
import { type RunningEditor, startEditor } from "../editor/support.ts";
import { BINARY, emptyFolder, execute, type Server, startServer } from "../support/binary.ts";
import { type Driver, webkit } from "../support/drivers.ts";

test.skip(process.platform !== "linux", "WebKitGTK runs only on Linux");

// WebDriver's codes for keys.
const [BACKSPACE, ENTER, END] = ["\uE003", "\uE007", "\uE010"];
const CHOSEN = "[data-chosen]";

let browser: Driver;
let editor: RunningEditor;
let site: Server;

/** Marks the control that has this name, as WebDriver finds things only by selector. */
function mark(name) {
  document.querySelector("[data-chosen]")?.removeAttribute("data-chosen");
  const scope = document.querySelector("dialog[open]") ?? document;
  const named = [...scope.querySelectorAll("a, button, label, [aria-label]")].find(
    (one) => (one.getAttribute("aria-label") ?? one.textContent).trim() === name && one.ariaDisabled !== "true",
  );
  const control = named?.htmlFor ? document.getElementById(named.htmlFor) : named;
  control?.setAttribute("data-chosen", "");
  // In the middle of the screen, it is clear of the bar.
  control?.scrollIntoView({ block: "center", behavior: "instant" });
  return Boolean(control);
}

const find = (name) => expect.poll(() => browser.evaluate(mark, name), name).toBe(true);

async function tap(name) {
  await find(name);
  await browser.click(CHOSEN);
}

async function type(name, keys) {
  await find(name);
  await browser.type(CHOSEN, keys);
}

async function shows(selector, text) {
  const texts = () =>
    browser.evaluate((all) => [...document.querySelectorAll(all)].map((one) => one.textContent), selector);
  await expect.poll(texts).toContainEqual(expect.stringContaining(text));
  const [screen, page] = await browser.evaluate(() => [innerWidth, document.documentElement.scrollWidth]);
  expect(page, `the width of the screen with “${text}”`).toBeLessThanOrEqual(screen);
}

async function job(name, steps) {
  await test.step(name, async () => {
    await tap(name);
    await shows("h1", name);
    await steps();
    await shows(".save-state", "Saved");
    await tap("Publish");
    await tap("Publish now");
    await shows(".screen", "Your changes are published");
    await tap("Done");
  });
}

test.beforeAll(async () => {
  const folder = emptyFolder();
  await execute(BINARY, ["init", folder, "--starter", "sole-trader"]);
  editor = await startEditor(folder);
  site = await startServer(["--data", folder, "--watch"]);
  browser = await webkit();
});
test.afterAll(() => Promise.all([browser?.close(), editor?.stop(), site?.stop()]));

test("in WebKit, a price, a holiday, a notice, a review, an article and a town reach the site", async () => {
  await browser.goto(editor.link);
  await shows("h1", "What needs doing?");
  expect(await browser.evaluate(() => [innerWidth, location.search])).toEqual([390, ""]);
  await browser.evaluate(() => {
    window.errors = [];
    addEventListener("error", (event) => errors.push(event.message));
    addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
    addEventListener("securitypolicyviolation", (event) => errors.push(event.effectiveDirective));
  });

  await job("Change a price", async () => {
    await type("Lock change", `${END}${BACKSPACE}${BACKSPACE}87.50`);
    expect(await browser.evaluate(() => document.activeElement.value)).toBe("87.50");
  });
  await served(`${site.url}/services`).toContain("£87.50");

  await job("Close for a holiday", async () => {
    // A date's boxes are in the order of the browser's own language.
    const keys = await browser.evaluate(() =>
      new Date(Date.now() + 3 * 86_400_000).toLocaleDateString(undefined, {
        day: "2-digit",
        month: "2-digit",
        year: "numeric",
      }),
    );
    await type("First day", keys);
    await type("Reason", "a wedding");
    await tap("Close on these days");
    await shows("h2", "Closed ");
  });
  await served(site.url).toContain("Closed for a wedding");

  await job("Put up a notice", async () => {
    await type("What it says", "We now open safes.");
    await tap("Add the notice");
    await shows("h2", "Your notice is ready");
    await tap("Preview");
    const preview = () => document.querySelector("iframe:not([inert])")?.contentDocument?.body?.textContent;
    await expect.poll(() => browser.evaluate(preview)).toContain("We now open safes.");
    await tap("Close");
  });
  await served(`${site.url}/about`).toContain("We now open safes.");

  await job("Add a review", async () => {
    await type("Customer’s name", "Test customer");
    await tap("4 stars");
    await type("Their words", "Quick and tidy, with no fuss.");
    await tap("Add the review");
    await shows("h2", "The review from Test customer");
  });
  await served(`${site.url}/reviews`).toContain("Quick and tidy, with no fuss.");

  await job("Write an article", async () => {
    await type("Title", "Why does my key stick?");
    await tap("Start writing");
    await shows("h1", "Why does my key stick?");
    const write = (keys) => browser.type(".prose-markdown [contenteditable=true]", keys);
    await tap("Heading");
    await write(`Try this first${ENTER}Use a soft pencil, and `);
    await tap("Bold");
    await write("never oil");
  });
  await served(`${site.url}/blog/why-does-my-key-stick`).toMatch(
    /<h2[^>]*>Try this first<\/h2>\s*<p>Use a soft pencil, and <strong>never oil<\/strong><\/p>/,
  );

  await job("Add a town", async () => {
    await type("Name of the town", "Thirsk");
    await type("A sentence about your work there", "Locks for the market square.");
    await type("Postcodes that you cover", "yo7");
    await tap("Add the town");
    await shows("h2", "Thirsk has its own page");
  });
  await served(`${site.url}/locations/thirsk`).toMatch(/Locks for the market square.*YO7/s);
  expect(await browser.evaluate(() => window.errors)).toEqual([]);
});
