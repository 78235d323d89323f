// The forms that are drawn from the schemas, from the list of everything to the public site.

import { existsSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { h1, link, main } from "../support/find.ts";
import { photoWithLocation } from "./photo.ts";
import { box, press, served } from "./steps.ts";
import { expect, goTo, publish, saved, test } from "./support.ts";

const read = (editor, file) => readFileSync(join(editor.folder, file), "utf8");
const row = (page, name) => main(page).getByRole("link", { name: new RegExp(`^${name}`) });
const button = (scope, name) => scope.getByRole("button", { name, exact: true });

test("the firm's details and a service are edited, and the rest of each file stays", async ({ page, editor }) => {
  const settings = read(editor, "site.toml");
  const service = read(editor, "services/lock-changes.toml");

  await test.step("a mistake shows at its field as it is typed, and the summary leads back to it", async () => {
    await goTo(page, "/content");
    await row(page, "Your firm").click();
    await row(page, "Phone numbers").click();
    const phone = box(page, "Emergency number");
    await expect(phone).toHaveAttribute("type", "tel");
    await phone.fill("0770");
    await expect(phone).toHaveAttribute("aria-invalid", "true");
    await expect(phone).toHaveAccessibleDescription(/Call buttons dial this.*Error: .*0770/);
    await expect(phone).toBeFocused();
    await link(page, "Back").click();
    await expect(row(page, "Phone numbers").last()).toContainText("Needs a look");
    await page.getByRole("region", { name: "There is a problem" }).getByRole("link").click();
    await expect(phone).toBeFocused();
    await phone.fill("07700 900456");
    await expect(phone).not.toHaveAttribute("aria-invalid");
  });

  await test.step("a link opens the fold that holds its field", async () => {
    await goTo(page, "/edit?file=site.toml&field=prices.job[1].amount");
    await expect(h1(page)).toHaveText("Prices");
    await expect(box(page, "Price")).toHaveCount(2);
    await expect(page.locator("input:focus")).toHaveValue("95");
    await goTo(page, "/edit?file=site.toml&field=closure[0].notice_days");
    await expect(box(page, "Days of warning")).toBeFocused();
    await expect(box(page, "First day closed")).toHaveValue(/-12-25$/);
  });

  await test.step("a line of text shows its fact, and can be replaced", async () => {
    await goTo(page, "/edit?file=site.toml&field=firm.tagline");
    await expect(box(page, "Tagline")).toHaveText("Your local locksmith, based in Harrogate.");
    await box(page, "Tagline").fill("Ring ");
    await press(page, "Insert a fact");
    await page
      .getByRole("dialog")
      .getByRole("button", { name: /^Phone number/ })
      .click();
    await page.keyboard.type(" today.");
    await expect(box(page, "Tagline")).toHaveText("Ring 07700 900456 today.");
  });

  await test.step("an optional section comes and goes without a trace", async () => {
    await goTo(page, "/edit?file=site.toml&section=social");
    await box(page, "Facebook").fill("https://www.facebook.com/example");
    await saved(page);
    await box(page, "Facebook").fill("");
  });

  await test.step("a service's words and lists", async () => {
    await goTo(page, "/list/service");
    await row(page, "Lock Changes").click();
    await box(page, "Summary").fill("New locks, fitted the same day.");
    await press(page, "Move feature 3 up");
    await expect(button(page, "Move feature 2 up")).toBeFocused();
    await press(page, "Remove feature 1");
    await press(page, "Add feature");
    await expect(box(page, "Feature 3")).toBeFocused();
    await page.keyboard.type("Spare keys cut");
  });

  await publish(page);
  await served(`${editor.siteUrl}/services/lock-changes`).toMatch(/on one key.*Snap-resistant.*Spare keys cut/s);
  await served(`${editor.siteUrl}/`).toContain("tel:+447700900456");
  expect(read(editor, "site.toml")).toBe(
    settings
      .replace('emergency = "07700 900123"', 'emergency = "07700 900456"')
      .replace("Your local locksmith, based in {{town}}.", "Ring {{phone}} today."),
  );
  const rest = (text) => text.replace(/^description = .*|^features = \[[^\]]*\]/gm, "");
  expect(rest(read(editor, "services/lock-changes.toml"))).toBe(rest(service));
});

test("a page is renamed, and things in use say where before they go", async ({ page, editor }) => {
  const dialog = page.getByRole("dialog");

  await test.step("rename", async () => {
    await goTo(page, "/list/page");
    await row(page, "Gallery").click();
    await press(page, "Change the web address");
    await dialog.getByLabel("End of the address").fill("Our Work");
    await expect(dialog).toContainText("www.example.com/our-work");
    await page.keyboard.press("Enter");
    await expect(page).toHaveURL(/our-work/);
    await expect(h1(page)).toHaveText("Gallery");
  });

  await test.step("delete a page that is in the menu", async () => {
    await goTo(page, "/list/page");
    await row(page, "About Us").click();
    await press(page, "Delete this page");
    await expect(dialog.getByRole("link")).toContainText([/menu/i]);
    await button(dialog, "Delete").click();
    await expect(h1(page)).toHaveText("Other pages");
    await expect(row(page, "About Us")).toHaveCount(0);
    await goTo(page, "/publish");
    await expect(page.locator(".change", { hasText: "Deleted" })).toContainText("Main menu");
  });

  await test.step("remove a price that a service shows", async () => {
    await goTo(page, "/edit?file=site.toml&field=prices.job[0]");
    await press(page, "Remove job 1");
    await expect(dialog.getByRole("link")).toContainText([/Lock Changes/]);
    await button(dialog, "Remove").click();
    await saved(page);
    await goTo(page, "/edit?file=services/lock-changes.toml&field=price");
    await expect(box(page, "Price to show")).toHaveValue("lock_change");
    await expect(box(page, "Price to show")).toHaveAttribute("aria-invalid", "true");
  });

  await test.step("a new price takes its id from its name", async () => {
    await goTo(page, "/edit?file=site.toml&section=prices");
    await press(page, "Add job");
    await page.keyboard.type("New lock");
    await page.keyboard.press("Tab");
    await page.keyboard.press("Tab");
    await page.keyboard.type("82.50");
    await saved(page);
    await goTo(page, "/edit?file=services/lock-changes.toml");
    await box(page, "Price to show").selectOption("new-lock");
  });

  await test.step("pictures say where they are used, and a download is added", async () => {
    await goTo(page, "/pictures");
    await press(page, "hero");
    await expect(dialog.getByRole("link")).toContainText([/photo/i]);
    await button(dialog, "Close").click();
    await box(page, "Add a download").setInputFiles({
      name: "prices.pdf",
      mimeType: "application/pdf",
      buffer: Buffer.from("%PDF-1.4"),
    });
    await expect(button(page, "prices.pdf")).toBeVisible();
    await box(page, "Upload a picture").setInputFiles({
      name: "spare.jpg",
      mimeType: "image/jpeg",
      buffer: await photoWithLocation(page),
    });
    await press(page, "spare");
    await expect(dialog).toContainText("Nothing else on your site links to it or needs it.");
    await button(dialog, "Delete…").click();
    await button(dialog, "Delete").click();
    await expect(button(page, "spare")).toHaveCount(0);
  });

  await publish(page);
  await served(`${editor.siteUrl}/services/lock-changes`).toContain("£82.50");
  await served(`${editor.siteUrl}/`).toContain('href="/our-work"');
  await served(`${editor.siteUrl}/files/prices.pdf`).toBe("%PDF-1.4");
  const old = await fetch(`${editor.siteUrl}/gallery`, { redirect: "manual" });
  expect([old.status, old.headers.get("location")]).toEqual([301, "/our-work"]);
  const deleted = await fetch(`${editor.siteUrl}/about`, { redirect: "manual" });
  expect([deleted.status, deleted.headers.get("location")]).toEqual([301, "/"]);
  expect(existsSync(join(editor.folder, "images/spare.jpg"))).toBe(false);
});

test("a suburb keeps its address when its name changes, until it is given another", async ({ page, editor }) => {
  const town = `${editor.siteUrl}/locations/harrogate`;
  await goTo(page, "/edit?file=locations/harrogate.toml&field=suburb[0].name");
  await page.locator("input:focus").pressSequentially(" Ash");
  const name = await page.locator("input:focus").inputValue();
  await press(page, "Add suburb");
  await page.keyboard.type("Burn Bridge");
  await box(page, "Summary").last().fill("Locks opened and changed in Burn Bridge.");
  await publish(page);
  await served(`${town}/pannal`).toContain(name);
  await served(`${town}/burn-bridge`).toContain("Locks opened and changed in Burn Bridge.");

  await goTo(page, "/edit?file=locations/harrogate.toml&field=suburb[0].name");
  await press(page, "Change this suburb’s address");
  await page.getByLabel("End of the address").fill("Pannal Ash");
  await button(page, "Change address").click();
  await expect(button(page, "Change this suburb’s address")).toBeFocused();
  await publish(page);
  await expect.poll(async () => (await fetch(`${town}/pannal`)).url).toBe(`${town}/pannal-ash`);
});

test("a picture that is too large is refused without being sent", async ({ page, editor }) => {
  const file = join(editor.folder, ".huge.jpg");
  writeFileSync(file, "");
  truncateSync(file, 80_000_001);
  const sent = [];
  page.on("request", (request) => request.method() === "POST" && sent.push(request.url()));
  await goTo(page, "/pictures");
  await box(page, "Upload a picture").setInputFiles(file);
  await expect(main(page)).toContainText("“.huge.jpg” is over the limit of 80 MB");
  expect(sent).toEqual([]);
});

test("one of hundreds of rows is found and changed", async ({ page, editor }) => {
  const rows = Array.from({ length: 400 }, (_, number) => `/old-${number}.html,/about\n`).join("");
  writeFileSync(join(editor.folder, "redirects.csv"), `from,to\n${rows}`);
  await goTo(page, "/edit?file=redirects.csv");
  const folds = main(page).getByRole("button", { name: /^\/old-/ });
  await expect(folds).toHaveCount(20);
  await press(page, "Next");
  await expect(folds.first()).toContainText("/old-20.html");
  await page.getByRole("searchbox").fill("old-321");
  await folds.click();
  await main(page).getByRole("combobox").selectOption("/contact");
  await publish(page);
  await expect.poll(async () => (await fetch(`${editor.siteUrl}/old-321.html`)).url).toBe(`${editor.siteUrl}/contact`);
  expect(read(editor, "redirects.csv")).toBe(`from,to\n${rows.replace("321.html,/about", "321.html,/contact")}`);
});
