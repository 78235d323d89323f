// Writing without syntax.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { h1, heading, link, main } from "../support/find.ts";
import { photoWithLocation } from "./photo.ts";
import { begin, box, press, served } from "./steps.ts";
import { expect, goTo, publish, saved, test } from "./support.ts";

const SYNTAX = /[#*[\]{}]/;

test("an article is written with a heading, a list, a link, a picture and a fact", async ({ page, editor }) => {
  const { keyboard } = page;
  const dialog = page.getByRole("dialog");
  const text = box(page, "Article");
  await goTo(page, "/list/article");
  await press(page, "Add article");
  await dialog.getByLabel("Title").fill("Stiff locks");
  await dialog.getByRole("button", { name: "Add article" }).click();
  await expect(h1(page)).toHaveText("Stiff locks");
  await box(page, "Summary").fill("What to try first.");
  await box(page, "Category").selectOption("advice");

  await text.click();
  await press(page, "Heading");
  await keyboard.type("Try this\nUse ");
  await press(page, "Bold");
  await keyboard.type("dry graphite");
  await press(page, "Bold");
  await keyboard.type(", never oil.\n");
  await press(page, "Bullets");
  await keyboard.type("Clean the key\nTurn it gently\n\nSee ");

  await press(page, "Link");
  await dialog.getByLabel("Where it leads").selectOption("/services/lock-repairs");
  await dialog.getByLabel("Words to show").fill("our repairs");
  await dialog.getByRole("button", { name: "Add link" }).click();
  await keyboard.type(" or ring ");

  await test.step("the toolbar is reached by keyboard, and a fact goes and comes back as one", async () => {
    await keyboard.press("Tab");
    await expect(page.getByRole("toolbar").getByRole("button", { name: "Heading" })).toBeFocused();
    for (let step = 0; step < 3; step++) await keyboard.press("ArrowLeft");
    await keyboard.press("Enter");
    await dialog.getByRole("button", { name: /^Phone number/ }).click();
    await expect(text).toContainText("or ring 07700 900123");
    await keyboard.press("Backspace");
    await expect(text).toHaveText(/or ring $/);
    await press(page, "Undo");
  });

  await press(page, "Picture");
  await dialog.getByRole("button", { name: "Choose a picture" }).click();
  await dialog
    .getByLabel("Upload a picture")
    .setInputFiles({ name: "Red door.jpg", mimeType: "image/jpeg", buffer: await photoWithLocation(page) });
  await expect(dialog.getByRole("button", { name: "Change" })).toBeVisible();
  await dialog.getByLabel("What it shows").fill("A red door");
  await dialog.getByRole("button", { name: "Add picture" }).click();
  await expect(text.getByRole("img", { name: "A red door" })).toBeVisible();
  await expect(text).not.toContainText(SYNTAX);

  await publish(page);
  const address = `${editor.siteUrl}/blog/stiff-locks`;
  await served(address).toContain("Try this");
  await page.goto(address);
  await expect(heading(page, "Try this")).toBeVisible();
  const paragraph = (words) => main(page).locator("p").filter({ hasText: words });
  await expect(paragraph("Use dry graphite, never oil.").locator("strong")).toHaveText("dry graphite");
  await expect(
    main(page)
      .getByRole("listitem")
      .filter({ hasText: /key$|gently/ }),
  ).toHaveText(["Clean the key", "Turn it gently"]);
  await expect(paragraph("or ring")).toHaveText("See our repairs or ring 07700 900123");
  await expect(link(page, "our repairs")).toHaveAttribute("href", "/services/lock-repairs");
  await expect(page.getByRole("img", { name: "A red door" })).toBeVisible();
});

test("text written by hand stays byte for byte, apart from what is edited", async ({ page, editor }) => {
  const file = join(editor.folder, "pages/about.md");
  const before = `${readFileSync(file, "utf8")}\n*  __Odd__ marks,\n   wrapped\n*  and \\*stars\\*\n\nLast words\n`;
  writeFileSync(file, before);
  const dialog = page.getByRole("dialog");
  const text = box(page, "Text");
  await goTo(page, "/edit?file=pages/about.md&field=body");
  await expect(text).toBeFocused();
  await expect(text).toContainText("Odd marks, wrapped");

  await text.getByText("where we work").click();
  await press(page, "Edit link");
  await dialog.getByLabel("Where it leads").selectOption({ label: "Type an address…" });
  await dialog.getByLabel("Address", { exact: true }).fill("maps.example.com/us");
  await dialog.getByRole("button", { name: "Save link" }).click();
  await text.getByText("services and prices").click();
  await press(page, "Edit link");
  await dialog.getByRole("button", { name: "Remove link" }).click();
  await publish(page);
  const after = before
    .replace("[services and prices](/services)", "services and prices")
    .replace("(/locations)", "(https://maps.example.com/us)");
  expect(readFileSync(file, "utf8")).toBe(after);

  await test.step("a change from outside is taken up, and the cursor keeps its place", async () => {
    await goTo(page, "/edit?file=pages/about.md");
    await text.getByText("Last words").click();
    await page.keyboard.press("End");
    writeFileSync(file, after.replace("How we work", "The way that we work"));
    await page.evaluate(() => dispatchEvent(new Event("focus")));
    await expect(text).toContainText("The way that we work");
    await page.keyboard.type(" here");
    await expect(text).toContainText("Last words here");
  });

  await test.step("all of it can be replaced", async () => {
    await text.fill("## Us\n\n**Small** and local.");
    await text.fill("Just the two of us.");
    await saved(page);
  });
  await publish(page);
  await served(`${editor.siteUrl}/about`).toContain("<p>Just the two of us.</p>");
});

test("an article that is only begun does not hold up a new price", async ({ page, editor }) => {
  await begin(page, "Write an article");
  await box(page, "Title").fill("Stiff locks");
  await press(page, "Start writing");
  await expect(h1(page)).toHaveText("Stiff locks");
  await goTo(page, "/edit?file=site.toml&field=prices.job[1].amount");
  await page.locator("input:focus").fill("123");
  await saved(page);

  await goTo(page, "/publish");
  await expect(heading(page, "1 mistake to put right first")).toBeVisible();
  await box(page, "Keep for later: Stiff locks").check();
  await expect(heading(page, "1 mistake to put right first")).toBeHidden();
  await page.getByRole("button", { name: "Publish the rest" }).click();
  await expect(main(page).getByRole("alert")).toContainText("What you kept for later is still waiting.");
  await served(`${editor.siteUrl}/services`).toContain("£123");
  expect((await fetch(`${editor.siteUrl}/blog/stiff-locks`)).status).toBe(404);
  await page.reload();
  await expect(box(page, "Keep for later: Stiff locks")).toBeChecked();

  await test.step("nor the preview of another page", async () => {
    await goTo(page, "/edit?file=pages/about.md");
    await box(page, "Title").fill("Meet us");
    await saved(page);
    await page.getByRole("button", { name: "Preview" }).click();
    await expect(page.getByTitle("Your page").contentFrame().getByRole("heading", { level: 1 })).toHaveText("Meet us");
    await expect(page.getByText("The preview is behind")).toBeHidden();
  });
});
