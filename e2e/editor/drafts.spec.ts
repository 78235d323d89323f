// Nothing that the owner types is lost, and nothing reaches the public until it is published.

import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { editLink } from "../../ui/editor/paths.ts";
import { begin, box, press } from "./steps.ts";
import { type Editor, expect, goTo, publish, saved, test } from "./support.ts";

const PRICE = "prices.job[0].amount";
const OTHER_PRICE = "prices.job[1].amount";
const OFFLINE = "No connection. Your changes are kept on this device";

async function open(page: Page, field: string, file = "site.toml") {
  await goTo(page, editLink(file, field));
  const control = page.locator(`[data-field="${field}"]`).getByRole("textbox");
  await expect(control).toBeFocused();
  return control;
}

async function setPrice(page: Page, field: string, amount: string) {
  await (await open(page, field)).fill(amount);
}

/** The two job prices, as the server's draft has them. */
async function draftPrices(page: Page) {
  const answer = await page.request.get(new URL("/_editor/api/document?file=site.toml", page.url()).href);
  return (await answer.json()).value.prices.job.map(({ amount }) => Number(amount));
}

function publicPage(editor: Editor, path = "/services") {
  return expect.poll(async () => (await fetch(editor.siteUrl + path)).text());
}

async function changeOnDisk(editor: Editor, from: string, to: string) {
  const file = join(editor.folder, "site.toml");
  await writeFile(file, (await readFile(file, "utf8")).replace(from, to));
}

test("a draft survives a reload, a lost connection, a lost reply and a restart", async ({ page, context, editor }) => {
  const bar = page.locator(".save-state");
  const price = await open(page, PRICE);
  await price.fill("81");
  await page.reload();
  await expect(price).toHaveValue("81");
  await saved(page);
  expect(await draftPrices(page)).toEqual([81, 95]);

  await context.setOffline(true);
  await price.fill("82");
  await expect(bar).toHaveText(OFFLINE);
  await context.setOffline(false);
  await saved(page);
  expect(await draftPrices(page)).toEqual([82, 95]);

  await test.step("the server saves, its reply is lost, and the owner types on", async () => {
    await page.route("**/api/edit", async (route) => {
      await route.fetch({ headers: await route.request().allHeaders() });
      await route.abort();
    });
    await price.fill("83");
    await expect.poll(() => draftPrices(page)).toEqual([83, 95]);
    await price.fill("84");
    await page.unrouteAll({ behavior: "wait" });
    await saved(page);
    expect(await draftPrices(page)).toEqual([84, 95]);
  });

  await test.step("the editor stops, and the page is closed with an edit unsent", async () => {
    await setPrice(page, OTHER_PRICE, "96");
    await saved(page);
    await editor.restart(async () => {
      await setPrice(page, PRICE, "85");
      await expect(bar).toHaveText(OFFLINE);
      await page.goto("about:blank");
    });
    await page.goto(editor.link);
    await saved(page);
    expect(await draftPrices(page)).toEqual([85, 96]);
  });
  await publicPage(editor).toContain("£80");
});

test("changes in another tab or on disk are merged, or the owner chooses", async ({ page, context, editor }) => {
  const other = await context.newPage();
  await other.goto(editor.link);
  /** `page` edits without having seen what `other` saves. */
  async function editInBoth(mine: [string, string], theirs: [string, string]) {
    await page.route("**/api/edit", (route) => route.abort());
    await setPrice(page, ...mine);
    await setPrice(other, ...theirs);
    await saved(other);
    await page.unrouteAll();
  }

  await editInBoth([PRICE, "81"], [OTHER_PRICE, "96"]);
  await saved(page);
  expect(await draftPrices(page)).toEqual([81, 96]);

  await other.reload();
  await editInBoth([PRICE, "82"], [PRICE, "83"]);
  await page.getByRole("link", { name: "See both" }).click();
  await expect(page.getByRole("definition")).toHaveText(["Draft £82", "Other £83"]);
  await page.getByRole("button", { name: "Take the other" }).click();
  await expect(page.getByRole("heading", { name: "All settled" })).toBeVisible();
  expect(await draftPrices(page)).toEqual([83, 96]);

  await changeOnDisk(editor, "amount = 80", "amount = 88");
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await page
    .getByRole("link", { name: "See both" })
    .or(page.getByRole("button", { name: "Keep yours" }))
    .waitFor();
  await expect(page.getByRole("definition").filter({ hasText: "£88" })).toHaveText("Theirs £88");
  await expect(page.getByRole("definition").filter({ hasText: "£83" })).toHaveText("Yours £83");
  await page.getByRole("button", { name: "Keep yours" }).click();
  await expect(page.getByRole("heading", { name: "All settled" })).toBeVisible();
  await publish(page);
  await publicPage(editor).toContain("£83");
});

test("publishing shows what will change and reaches the site, and can be undone", async ({ page, editor }) => {
  await setPrice(page, PRICE, "eighty");
  await goTo(page, "/publish");
  await expect(page.getByRole("heading", { name: "1 mistake to put right first" })).toBeVisible();
  await expect(page.getByRole("button", { name: "Publish now" })).toBeDisabled();
  await page.getByRole("link", { name: /^Prices, Lock change/ }).click();
  await expect(page.locator("input:focus")).toHaveValue("eighty");
  await page.locator("input:focus").fill("87");
  await (await open(page, "title", "pages/about.md")).fill("Who we are");

  await goTo(page, "/publish");
  await expect(page.getByRole("definition")).toHaveCount(4);
  await page.getByRole("button", { name: "Discard change: Who we are" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Discard" }).click();
  await expect(page.getByRole("definition")).toHaveText(["Was £80", "Now £87"]);
  await publicPage(editor).not.toContain("£87");
  await publish(page);
  await publicPage(editor).toContain("£87");
  await publicPage(editor, "/about").not.toContain("Who we are");

  await goTo(page, "/history");
  await page.getByText(/^Published today/).click();
  await expect(page.getByRole("definition")).toHaveText(["Was £80", "Now £87"]);
  await page.getByRole("button", { name: "Undo this" }).click();
  await expect(page.getByRole("definition")).toHaveText(["Was £87", "Now £80"]);
  await goTo(page, "/history");
  await page.getByText(/^Discarded today/).click();
  await page.getByRole("button", { name: "Bring this back" }).click();
  await expect(page.getByRole("definition")).toHaveCount(4);
  await publish(page);
  await publicPage(editor).toContain("£80");
  await publicPage(editor, "/about").toContain("Who we are");
});

test("the key leaves the address bar, and revoking shuts others out with their edits kept", async ({
  page,
  browser,
  editor,
}) => {
  expect(page.url()).not.toContain("key");
  const other = await browser.newPage();
  await other.goto(editor.link);
  const price = await open(other, PRICE);

  await page.getByRole("link", { name: /^Access/ }).click();
  await page.getByRole("button", { name: "Revoke access" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Revoke" }).click();
  const link = await page.getByLabel("Your new link").inputValue();
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.getByRole("button", { name: "Copy link" }).click();
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);

  await price.fill("89");
  await expect(other.getByRole("heading", { name: "Your access has ended" })).toBeVisible();
  expect((await other.goto(editor.link))?.status()).toBe(401);
  expect(await draftPrices(page)).toEqual([80, 95]);
  await other.goto(link);
  await saved(other);
  expect(await draftPrices(page)).toEqual([89, 95]);
  await other.close();
});

test("the preview follows typing at both widths, and keeps its place", async ({ page, editor: _ }) => {
  const preview = page.getByTitle("Your page").contentFrame();
  const heading = preview.getByRole("heading", { level: 1 });
  const inside = (name: "innerWidth" | "scrollY") => heading.evaluate((_, name) => window[name], name);
  const title = await open(page, "title", "pages/about.md");
  await title.fill("Meet us");
  await page.getByRole("button", { name: "Preview" }).click();
  await expect(heading).toHaveText("Meet us");
  expect(await inside("innerWidth")).toBe(390);
  await page.getByRole("button", { name: "Desktop" }).click();
  await expect.poll(() => inside("innerWidth")).toBe(1280);
  await page.getByRole("button", { name: "Close" }).click();
  await expect(page.getByRole("button", { name: "Preview" })).toBeFocused();

  await page.setViewportSize({ width: 1280, height: 800 });
  await heading.evaluate(() => scrollTo(0, 300));
  await title.press("End");
  await title.pressSequentially(" today", { delay: 100 });
  await expect(heading).toHaveText("Meet us today");
  await expect(title).toBeFocused();
  expect(await inside("scrollY")).toBe(300);

  // Not an empty title, for which the preview has a stand-in.
  await title.fill("Meet {{nobody}}");
  await expect(page.getByText("The preview is behind")).toBeVisible();
  await expect(heading).toHaveText("Meet us today");
});

test("a checklist item leads to its field, and is ticked once it is put right", async ({ page, editor: _ }) => {
  await page.getByRole("link", { name: /^Go-live checklist/ }).click();
  await expect(page.getByText(/^0 of \d+ done$/)).toBeVisible();
  await expect(page.getByRole("button", { name: "Go live" })).toHaveCount(0);
  await page.getByRole("link", { name: /Email/i }).click();
  await expect(page.locator("input:focus")).toHaveValue("hello@example.com");
  await page.locator("input:focus").fill("hello@yellowvan.co.uk");
  await page.getByRole("link", { name: "Back" }).click();
  await expect(page.getByText(/^1 of \d+ done$/)).toBeVisible();
  await expect(page.getByRole("link", { name: /Email/i })).toHaveCount(0);
});

test("everyday jobs work when first opened with no signal, and count as unpublished", async ({
  page,
  context,
  editor,
}) => {
  await saved(page);
  await page.waitForLoadState("networkidle");
  await context.setOffline(true);
  await begin(page, "Close for a holiday");
  await box(page, "First day").fill("2099-08-03");
  await press(page, "Close on these days");
  await begin(page, "Add a review");
  await box(page, "Customer’s name").fill("Sample Ann");
  await page.getByRole("radio", { name: "5 stars" }).check({ force: true });
  await press(page, "Add the review");
  await begin(page, "Write an article");
  await box(page, "Title").fill("Cold keys");
  await press(page, "Start writing");
  await expect(page.locator("[contenteditable]:focus")).toBeVisible();
  await page.keyboard.type("Warm them");

  await goTo(page, "/");
  await expect(page.getByRole("link", { name: /^Changes not yet on your site/ })).toBeVisible();
  await goTo(page, "/publish");
  await expect(page.getByRole("heading", { name: "Not on your site yet" })).toBeVisible();
  await expect(page.getByText("Nothing to publish")).toHaveCount(0);

  await context.setOffline(false);
  await expect(page.locator(".change h2")).toContainText(["Closure: 3 August 2099", "Review: Sample Ann", "Cold keys"]);
  await publish(page);
  await publicPage(editor, "/blog/cold-keys").toContain("Warm them");
});

test("a lost answer makes no second article, and leaves no doubt about publishing", async ({ page, editor }) => {
  const loseAnswer = (address) =>
    page.route(
      `**/api/${address}`,
      async (route) => {
        await route.fetch({ headers: await route.request().allHeaders() });
        await route.abort();
      },
      { times: 1 },
    );
  await loseAnswer("create");
  await begin(page, "Write an article");
  await box(page, "Title").fill("Cold keys");
  await press(page, "Start writing");
  await expect(page.locator("[contenteditable]:focus")).toBeVisible();
  await page.keyboard.type("Warm them");
  await saved(page);
  await page.keyboard.type(" first.");
  await loseAnswer("publish");
  await publish(page);
  expect(await readdir(join(editor.folder, "blog"))).toEqual(["cold-keys.md"]);
  await publicPage(editor, "/blog/cold-keys").toContain("Warm them first.");
});

test("a double tap removes one holiday", async ({ page, editor }) => {
  await changeOnDisk(editor, "[promises]", "[[closure]]\nfrom = 2099-08-03\n\n[promises]");
  await begin(page, "Close for a holiday");
  const buttons = page.getByRole("button", { name: /^Remove/ });
  await expect(buttons).toHaveCount(2);
  await buttons.first().dblclick();
  await goTo(page, "/publish");
  await expect(page.locator(".change")).toHaveCount(1);
});

test("typing carries on in a page that another tab renames, and is kept when it deletes it", async ({
  page,
  context,
  editor,
}) => {
  const [file, other] = ["locations/otley.toml", await context.newPage()];
  await other.goto(editor.link);
  const act = (address, body) =>
    other.evaluate(
      ([address, body]) => fetch(`/_editor/api/${address}`, { method: "POST", body }),
      [address, JSON.stringify(body)],
    );
  const name = await open(page, "name", file);
  await act("rename", { file, slug: "wharfe" });
  await name.fill("Otley and Pool");
  await saved(page);
  await publish(other);
  await publicPage(editor, "/locations/wharfe").toContain("Otley and Pool");

  await act("delete", { file });
  await name.fill("Otley and Ilkley");
  await page.getByRole("link", { name: "See both" }).click();
  await press(page, "Put it back");
  await expect(page.getByRole("heading", { name: "All settled" })).toBeVisible();
  await publish(page);
  await publicPage(editor, "/locations/wharfe").toContain("Otley and Ilkley");
});

test("a space that was just typed outlasts news from elsewhere", async ({ page, editor }) => {
  const tagline = await open(page, "firm.tagline");
  await tagline.fill("Locks");
  await saved(page);
  await page.keyboard.type(" ");
  await saved(page);
  await changeOnDisk(editor, "Yellow Van Locks", "Red Van Locks");
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await expect(page.locator('[data-field="firm.name"]').getByRole("textbox")).toHaveValue("Red Van Locks");
  await page.keyboard.type("mended");
  await expect(tagline).toHaveText("Locks mended");
});
