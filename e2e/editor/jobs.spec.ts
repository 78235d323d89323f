// The frequent jobs, each from the first screen to the public site.

import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { h1, heading, main } from "../support/find.ts";
import { edit } from "../support/firms.ts";
import { LATITUDE, photoWithLocation, WHEREABOUTS } from "./photo.ts";
import { begin, box, finish, press, served } from "./steps.ts";
import { expect, goTo, publish, saved, test } from "./support.ts";

const JOBS = ["price", "holiday", "notice", "review", "photo", "article", "town", "story"];

const overview = (page) => page.evaluate(async () => (await fetch("/_editor/api/overview")).json());
const inDays = (today, days) => new Date(Date.parse(today) + days * 86_400_000).toISOString().slice(0, 10);

test("a price, a holiday and a notice reach the site, and come off it", async ({ page, editor }) => {
  const before = readFileSync(join(editor.folder, "site.toml"), "utf8");
  const { today } = await overview(page);

  await test.step("opening a job changes nothing and blames no one", async () => {
    for (const job of JOBS) {
      await goTo(page, `/jobs/${job}`);
      await expect(main(page).locator("input").first()).toBeAttached();
      await expect(page.locator(".error, [aria-invalid=true]")).toHaveCount(0);
    }
    await saved(page);
    expect((await overview(page)).unpublished).toEqual([]);
  });

  await test.step("change a price", async () => {
    await begin(page, "Change a price");
    await box(page, "Lock change").fill("8o");
    await expect(box(page, "Lock change")).toHaveAccessibleDescription(/not a price/);
    await box(page, "Lock change").fill("87.50");
    await finish(page);
    await served(`${editor.siteUrl}/services`).toContain("£87.50");
    const after = readFileSync(join(editor.folder, "site.toml"), "utf8");
    expect(after.replace(/amount = "?87\.50?"?/, "amount = 80")).toBe(before);
  });

  await test.step("add a job", async () => {
    await begin(page, "Change a price");
    await page.getByText("Add a job").click();
    await box(page, "Name of the job").fill("Safe opening");
    await page.reload();
    await box(page, "Its price").fill("140");
    await press(page, "Add to the list");
    await expect(box(page, "Safe opening")).toHaveValue("140");
    await finish(page);
    await served(`${editor.siteUrl}/services`).toMatch(/Safe opening.*£140/s);
  });

  await test.step("close for a holiday", async () => {
    await begin(page, "Close for a holiday");
    await expect(main(page)).toContainText("25 December to 26 December, every year");
    await box(page, "First day").fill(inDays(today, 3));
    await box(page, "Last day").fill(inDays(today, 2));
    await box(page, "Reason").fill("a wedding");
    await press(page, "Close on these days");
    await expect(box(page, "Last day")).toBeFocused();
    await expect(box(page, "Last day")).toHaveAccessibleDescription(/cannot be before the first/);
    await box(page, "Last day").fill(inDays(today, 9));
    await press(page, "Close on these days");
    await finish(page);
    await served(`${editor.siteUrl}/`).toContain("Closed for a wedding from");
    await begin(page, "Close for a holiday");
    await box(page, "First day").fill(inDays(today, 4));
    await press(page, "Close on these days");
    await expect(box(page, "First day")).toHaveAccessibleDescription(/already closed/);
  });

  await test.step("put up a notice with no signal", async () => {
    await begin(page, "Put up a notice");
    await box(page, "What it says").fill("We now open safes.");
    await editor.restart(async () => {
      await press(page, "Add the notice");
      await expect(heading(page, "Your notice is ready")).toBeFocused();
    });
    await saved(page);
    await finish(page);
    await served(`${editor.siteUrl}/about`).toContain("We now open safes.");
  });

  await test.step("take both down", async () => {
    await begin(page, "Put up a notice");
    await press(page, "Remove We now open safes.");
    await begin(page, "Close for a holiday");
    await page.getByRole("listitem").filter({ hasText: "a wedding" }).getByRole("button").click();
    await finish(page);
    await served(`${editor.siteUrl}/about`).not.toMatch(/We now open safes|a wedding/);
    expect(readFileSync(join(editor.folder, "site.toml"), "utf8")).toContain('reason = "Christmas"');
  });
});

test("a review and a town reach the site", async ({ page, editor }) => {
  await test.step("add a review, across a reload", async () => {
    await begin(page, "Add a review");
    await box(page, "Customer’s name").fill("Test customer");
    await box(page, "Their words").fill('Quick, tidy and "no fuss".');
    await press(page, "Add the review");
    await expect(main(page)).toContainText("Choose how many stars");
    await page.getByRole("radio", { name: "4 stars" }).check();
    await page.reload();
    await expect(page.getByRole("radio", { name: "4 stars" })).toBeChecked();
    await box(page, "Job").selectOption("Lock Repairs");
    const { today } = await overview(page);
    await press(page, "Add the review");
    await finish(page);
    await served(`${editor.siteUrl}/reviews`).toMatch(/Quick, tidy and &quot;no fuss&quot;/);
    expect(readFileSync(join(editor.folder, "reviews.csv"), "utf8")).toContain(
      `Test customer,,Lock Repairs,4,${today},`,
    );
  });

  await test.step("add a town", async () => {
    await begin(page, "Add a town");
    await box(page, "Name of the town").fill("Thirsk");
    await box(page, "A sentence about your work there").fill("Locks for the market square and the farms around it.");
    await box(page, "Postcodes that you cover").fill("YO7 1AA");
    await expect(box(page, "Postcodes that you cover")).toHaveAccessibleDescription(/“1AA” is not the first half/);
    await box(page, "Postcodes that you cover").fill("yo7, DL6 to DL8");
    await press(page, "Add the town");
    await finish(page);
    await served(`${editor.siteUrl}/locations/thirsk`).toContain("Locks for the market square");
    await page.goto(`${editor.siteUrl}/locations?q=DL7+8AA`);
    await expect(main(page)).toContainText(/Yes, we cover.*Thirsk/s);
  });
});

test("a photo reaches the site without its location", async ({ page, editor, request }) => {
  const photo = { name: "image.jpg", mimeType: "image/jpeg", buffer: await photoWithLocation(page) };
  const marks = (bytes) => ["Exif", WHEREABOUTS, LATITUDE].filter((mark) => bytes.includes(mark));
  expect(marks(photo.buffer)).toHaveLength(3);

  await test.step("from the camera to the gallery, across a lost signal and a reload", async () => {
    await begin(page, "Add a photo");
    await expect(box(page, "Take a photo")).toHaveAttribute("capture", "environment");
    await box(page, "Take a photo").setInputFiles(photo);
    await box(page, "What it shows").fill("A red door");
    await page.reload();
    await expect(page.getByRole("img", { name: "What you chose" })).toBeVisible();
    await page.waitForLoadState("networkidle");
    await editor.restart(async () => {
      await press(page, "Add the photo");
      await expect(heading(page, "Your photo is ready")).toBeVisible();
      await expect(page.getByText("1 photo is not sent yet")).toBeVisible();
    });
    await expect(page.getByText("1 photo is not sent yet")).toHaveCount(0);
    await finish(page);
    await served(`${editor.siteUrl}/gallery`).toContain("A red door");

    const gallery = await (await request.get(`${editor.siteUrl}/gallery`)).text();
    const copy = await request.get(editor.siteUrl + /\/images\/[^"\s]*a-red-door[^"\s]*/.exec(gallery)[0]);
    expect(copy.headers()["content-type"]).toBe("image/webp");
    expect(marks(await copy.body())).toEqual([]);
    expect(marks(readFileSync(join(editor.folder, "images/a-red-door.jpg")))).toEqual([]);
  });

  await test.step("what is not a photo is refused, and a real one goes to a service", async () => {
    await begin(page, "Add a photo");
    await box(page, "Choose a photo").setInputFiles({ ...photo, buffer: Buffer.from("Not a photo") });
    await box(page, "What it shows").fill("A door that we opened");
    await box(page, "Where it goes").selectOption("Lockouts");
    await press(page, "Add the photo");
    await expect(main(page).getByRole("alert")).toBeVisible();
    await box(page, "Choose a photo").setInputFiles(photo);
    await press(page, "Add the photo");
    await finish(page);
    await served(`${editor.siteUrl}/services/lockouts`).toContain('alt="A door that we opened"');
  });
});

test("a site with no article category and no gallery gets its first of each", async ({ page, editor }) => {
  edit(editor.folder, "categories.toml", [/\[\[blog_category\]\][\s\S]*/, ""]);
  edit(editor.folder, "wording.toml", ['[[main_menu]]\nname = "Gallery"\nlink = "/gallery"', ""]);
  rmSync(join(editor.folder, "pages/gallery.md"));
  await page.reload();

  await begin(page, "Write an article");
  await box(page, "Title").fill("Why does my key stick?");
  await press(page, "Start writing");
  await expect(h1(page)).toHaveText("Why does my key stick?");
  await expect(page.locator("[contenteditable]:focus")).toBeVisible();
  await page.keyboard.type("Try a soft pencil before you try oil.");
  await publish(page);
  await served(`${editor.siteUrl}/blog/why-does-my-key-stick`).toContain(
    "<p>Try a soft pencil before you try oil.</p>",
  );

  await begin(page, "Add a photo");
  await expect(main(page)).toContainText("You have no gallery yet");
  const buffer = await photoWithLocation(page);
  await box(page, "Choose a photo").setInputFiles({ name: "IMG_0042.JPG", mimeType: "image/jpeg", buffer });
  await box(page, "What it shows").fill("A red door");
  await press(page, "Add the photo");
  await finish(page);
  await served(`${editor.siteUrl}/gallery`).toContain("A red door");
  await served(`${editor.siteUrl}/`).toContain('href="/gallery"');
});
