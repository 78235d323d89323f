// The Look screen, arranging sections, and tapping one in the preview.

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { violations } from "../../scripts/check-site/axe.ts";
import { editLink } from "../../ui/editor/paths.ts";
import { h1, link, main } from "../support/find.ts";
import { box, press, served } from "./steps.ts";
import { expect, goTo, publish, saved, test } from "./support.ts";

const names = (page) => main(page).locator(".section-name strong");
const opened = (page) => main(page).locator("[aria-expanded=true] .section-name");
const preview = (page) => page.getByTitle("Your page").contentFrame();

function listSections(folder: string, sections: string) {
  const file = join(folder, "wording.toml");
  const parts = readFileSync(file, "utf8").split("\n[");
  writeFileSync(file, `${parts.filter((part) => !part.startsWith("[section")).join("\n[")}\n${sections}`);
}

async function audit(page) {
  await page.evaluate(() => scrollTo({ top: document.body.scrollHeight, behavior: "instant" }));
  expect(await violations(page)).toEqual([]);
}

for (const width of [390, 1280]) {
  test(`the home page is compared in three themes at ${width} px`, async ({ page, editor }) => {
    await page.setViewportSize({ width, height: 800 });
    await main(page).locator("a[href='#/look']").click();
    const inEach = (read) => page.locator("iframe[title^='Your home page']").evaluateAll(read);
    const fonts = (frames) =>
      frames.flatMap((it) =>
        [...(it.contentDocument?.fonts ?? [])].filter((font) => font.status === "loaded").map((font) => font.family),
      );
    await expect.poll(async () => new Set(await inEach(fonts)).size).toBeGreaterThanOrEqual(3);
    await main(page).locator("[data-field='firm.brand_colour'] input[type=text]").fill("#d32f2f");
    // A frame that has just been replaced has no document.
    const isRed = (frames) => frames.map((it) => it.contentDocument?.head?.innerHTML.includes("#d32f2f"));
    await expect.poll(() => inEach(isRed)).toEqual([true, true, true]);
    await page.getByRole("radio", { name: /^Classic/ }).press("ArrowRight");
    await expect(page.getByRole("radio", { name: /^Bold/ })).toBeChecked();
    await audit(page);
    await publish(page);
    expect(readFileSync(join(editor.folder, "site.toml"), "utf8")).toContain('theme = "bold"');
  });

  test(`a section tapped in the preview opens its form at ${width} px`, async ({ page, editor }) => {
    listSections(
      editor.folder,
      `[[section]]\nkind = "call"\nhidden = true\n[[section]]\nkind = "text"\n[[section]]\nkind = "text"\ntext = "Keys cut daily. [Meet us](/about)"\n[[section]]\nkind = "call"\n`,
    );
    await page.setViewportSize({ width, height: 800 });
    await page.reload();
    const show = async () => {
      if (width < 1000) await page.getByRole("button", { name: "Preview" }).click();
      await expect(page.getByText("Tap a section to change it.")).toBeVisible();
    };
    await show();
    await preview(page)
      .getByText("Keys cut daily.")
      .click({ position: { x: 5, y: 10 } });
    await expect(page).toHaveURL(/field=section%5B2%5D/);
    await expect(opened(page)).toContainText("Keys cut daily.");
    await expect(box(page, "Heading")).toBeFocused();

    await show();
    await preview(page).getByRole("link", { name: "Meet us" }).click();
    await expect(page.getByRole("link", { name: "All sections" })).toHaveAttribute("href", /about/);
    await expect(page.getByText("Tap a section to change it.")).toBeVisible();
    await preview(page).getByRole("heading", { name: /^Why/ }).last().click();
    await expect(page).toHaveURL(/about\.md/);
    await expect(opened(page)).toContainText("Reasons to choose you");

    await show();
    await page.getByRole("link", { name: "All sections" }).press("Enter");
    await expect(main(page).getByRole("button", { name: /^Staff/ })).toBeFocused();
  });
}

test("a restored backup lists a picture that it brings back", async ({ page, editor }) => {
  const picture = join(editor.folder, "images/spare-van.svg");
  writeFileSync(picture, '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9z"/></svg>');
  const post = (address: string, body: string | number[]) =>
    page.evaluate(
      async ([to, it]) => {
        const body = typeof it === "string" ? it : new Uint8Array(it);
        return (await fetch(`/_editor/api/${to}`, { method: "POST", body })).json();
      },
      [address, body] as const,
    );
  const { id } = await post("pack/backup", "{}");
  const zip = await page.evaluate(
    async (it) => [...new Uint8Array(await (await fetch(`/_editor/api/download?id=${it}`)).arrayBuffer())],
    id,
  );
  rmSync(picture);
  listSections(editor.folder, '[[section]]\nkind = "call"\n');
  const upload = await post("restore/upload", zip);
  const { shown } = await post("restore/plan", JSON.stringify(upload));
  await post("restore/accept", JSON.stringify({ ...upload, shown }));
  await page.reload();
  await goTo(page, "/publish");
  await expect(main(page).getByRole("term").first()).toHaveText("Picture: spare van");
});

test("the usual sections are moved, hidden, added and removed", async ({ page, editor }) => {
  listSections(editor.folder, "");
  await page.reload();
  await goTo(page, editLink("wording.toml", "section"));
  await expect(names(page)).toHaveCount(7);
  await main(page).getByRole("button", { name: "Move “Areas” up" }).press("Enter");
  await expect(page.getByText("Areas moved to 5 of 7.")).toBeAttached();
  await expect(main(page).getByRole("button", { name: "Move “Areas” up" })).toBeFocused();
  await press(page, "Hide “Badges”");
  await expect(box(page, "New section").getByRole("option", { name: /^(Badges|Areas)$/ })).toHaveCount(0);

  await press(page, "The shop Nothing to show yet");
  await expect(link(page, "Your shop")).toBeVisible();
  await audit(page);
  await press(page, "Remove section");

  await box(page, "New section").selectOption("Text with a picture");
  await press(page, "Add section");
  await expect(box(page, "Heading")).toBeFocused();
  await expect(main(page).getByText("Services to show")).toHaveCount(0);
  await box(page, "Text").fill("Keys cut while you wait.");
  await saved(page);
  await page.reload();
  await expect(names(page)).toHaveText([/^Emergency/, "Badges", "Services", "Areas", /^Reasons/, /^Text/, /^Call/]);
  await link(page, "Publish").click();
  await expect(h1(page)).toHaveText("Publish");
  await publish(page);
  await served(editor.siteUrl).toContain("Keys cut while you wait.");
});
