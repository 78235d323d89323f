// What a visitor gets when the app meets something that it was not built for.

import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../scripts/tools.mjs";
import { emptyFolder, execute } from "./support/binary.ts";
import { cards, h1, header, link } from "./support/find.ts";
import { openBeforeScripts, pageLoads } from "./support/loading.ts";
import { NUMBER, NUMBER_HREF } from "./support/sample.ts";
import { expect, test } from "./support/test.ts";

/** Renames the field that holds the contact page's list of cities, wherever that page's data is sent. */
async function spoil(page, address) {
  await page.route(address, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replace('"areas":', '"other":') });
  });
}

test("data that lacks a field brings one full load of that address", async ({ page, open, allowError, baseURL }) => {
  allowError(/TypeError/);
  await open("/about");
  await spoil(page, "**/pages/contact.json");
  const loads = pageLoads(page);
  await link(header(page), "Contact").click();
  await expect(h1(page)).toHaveText("Contact Us");
  expect(loads).toEqual([`${baseURL}/contact`]);
});

test("a page that throws again after that shows a plain screen with the number", async ({ page, allowError }) => {
  allowError(/TypeError/);
  await spoil(page, "**/contact");
  const loads = pageLoads(page);
  await page.goto("/contact", { waitUntil: "commit" });
  await expect.poll(() => loads.length).toBe(2);
  await page.waitForLoadState("networkidle");
  await expect(h1(page)).toHaveText("Sorry, we can't show this page");
  await expect(link(page, NUMBER)).toHaveAttribute("href", NUMBER_HREF);
  await expect(page.locator("main")).not.toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
  expect(loads).toHaveLength(2);
});

test("the blog and its search work without what iOS 15 lacks", async ({ page, open }) => {
  await page.addInitScript(() => {
    const lacking = [
      [Object, "hasOwn", "groupBy"],
      [AbortSignal, "timeout", "any"],
      [Array.prototype, "at", "findLast", "findLastIndex", "toSorted", "toReversed", "with"],
      [String.prototype, "at"],
      [Promise, "withResolvers"],
      [URL, "canParse", "parse"],
      [window, "structuredClone", "reportError", "requestIdleCallback"],
    ];
    for (const [owner, ...names] of lacking) for (const name of names) delete owner[name];
  });
  await open("/blog");
  const loads = pageLoads(page);
  await page.getByRole("searchbox").fill("the barrel that the key goes into");
  await expect(page.getByRole("status")).toHaveText(/^\d articles$/);
  await cards(page, "Articles").first().click();
  await expect(h1(page)).toHaveText("What is lock snapping?");
  expect(loads).toEqual([]);
});

test("the build refuses a function that the oldest browsers lack, and names its line", async () => {
  const copy = emptyFolder();
  cpSync(join(ROOT, "ui"), join(copy, "ui"), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"));
  const file = join(copy, "ui/browser/menus.ts");
  const added = "Object.hasOwn(window, 'a');\nAbortSignal.timeout(1);\nconsole.log([1].at(0), structuredClone(1));\n";
  writeFileSync(file, added + readFileSync(file, "utf8"));
  const { stderr } = await execute("node", ["ui/build/cli.mjs", "--out", "out"], { cwd: copy }).catch((error) => error);
  expect(stderr.match(/menus\.ts:.*/g)).toEqual([
    "menus.ts:1: Object.hasOwn",
    "menus.ts:2: AbortSignal.timeout",
    "menus.ts:3: .at",
    "menus.ts:3: structuredClone",
  ]);
});

test("typed text and the focus survive a translator's changes before hydration", async ({ page, allowError }) => {
  allowError(/React error #418/);
  const letScriptsArrive = await openBeforeScripts(page, "/locations");
  await page.getByRole("searchbox").pressSequentially("york");
  await h1(page).evaluate((heading) => {
    heading.innerHTML = "<font>Ardaloedd</font>";
  });
  await letScriptsArrive();
  await expect(h1(page)).toHaveText("Areas We Cover");
  await expect(page.getByRole("searchbox")).toHaveValue("york");
  await expect(page.getByRole("searchbox")).toBeFocused();
  await expect(cards(page, "Locations")).toHaveText(["York (YO)"]);
});
