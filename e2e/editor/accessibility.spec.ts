// Every screen and dialog of the editor against WCAG 2.2 AA, and a job done by keyboard alone.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator, Page } from "@playwright/test";
import { violations } from "../../scripts/check-site/axe.ts";
import { ROOT } from "../../scripts/tools.mjs";
import { editLink } from "../../ui/editor/paths.ts";
import { emptyFolder } from "../support/binary.ts";
import { h1, heading, link, main } from "../support/find.ts";
import { edit } from "../support/firms.ts";
import { photoWithLocation } from "./photo.ts";
import { box, press, served } from "./steps.ts";
import { expect, goTo, PHONE, publish, saved, startEditor, test } from "./support.ts";

const DESKTOP = { width: 1280, height: 800 };
const NARROWEST = { width: 320, height: 568 };
const ROUTES = ["routes.tsx", "forms/routes.tsx", "jobs/routes.tsx"].flatMap((file) =>
  readFileSync(join(ROOT, "ui/editor", file), "utf8").match(/(?<=path: ")\/[^":]*/g),
);
const REVIEWS = `Review Id,Review Created (UTC),Review Username,Review Title,Review Content,Review Stars
a1,2025-03-14 10:00:00,Test customer,,Came out in the snow.,5
`;

const screenOf = (page) => new URL(page.url()).hash.slice(1) || "/";
const button = (page, name) => page.getByRole("button", { name }).first();

/** Opens a screen, and waits for what it fetches. */
async function open(page: Page, screen: string) {
  await goTo(page, screen);
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
  await expect(main(page).locator("h1 + *")).toBeAttached();
  await expect(main(page).getByText(/^(Opening|Loading|Looking|One moment).*…$/)).toHaveCount(0);
}

/** Unfolds the first item of each list, and every "More". */
async function unfold(page: Page) {
  const folded = main(page)
    .locator("li:first-child > .form-fold, .form-more")
    .and(page.locator("[aria-expanded=false]"));
  while (await folded.count()) await folded.first().dispatchEvent("click");
}

function overflow() {
  const scrollers = [document.documentElement, ...document.querySelectorAll("dialog[open]")];
  return Math.max(...scrollers.map((it) => it.scrollWidth - it.clientWidth));
}

for (const viewport of [PHONE, DESKTOP]) {
  test(`every screen and dialog passes axe at ${viewport.width} px`, { tag: "@slow" }, async ({ page, editor }) => {
    test.slow();
    await page.setViewportSize(viewport);
    const audited = new Set<string>();

    async function audit(state = "") {
      const name = `${screenOf(page)} ${state}`;
      audited.add(/^\/list\/|^[^?]*/.exec(screenOf(page))[0]);
      // Elsewhere the sticky bar lies across some control, which axe then takes to be too small.
      await page.evaluate(() => scrollTo({ top: document.body.scrollHeight, behavior: "instant" }));
      expect.soft(await violations(page), name).toEqual([]);
      if (viewport !== PHONE) return;
      await page.setViewportSize(NARROWEST);
      await expect
        .configure({ soft: true })
        .poll(() => page.evaluate(overflow), `${name} at 320 px`)
        .toBe(0);
      await page.setViewportSize(viewport);
    }

    async function auditDialog(opener: Locator, prepare?: () => Promise<unknown>) {
      await opener.click();
      await expect(page.getByRole("dialog")).toBeVisible();
      await prepare?.();
      await audit(`dialog from ${opener}`);
      await page.keyboard.press("Escape");
      await expect(page.getByRole("dialog")).toHaveCount(0);
      expect.soft(await page.locator(":focus").count(), `the focus comes back from ${opener}`).toBe(1);
    }
    const inDialog = (name) => () => button(page.getByRole("dialog"), name).click();

    await test.step("all that links lead to, with one page of each kind", async () => {
      const screens = new Map([["/", "/"]]);
      for (const screen of screens.values()) {
        await open(page, screen);
        await unfold(page);
        await audit();
        const links = main(page).locator("a[href^='#/']:not([href*='field='])");
        for (const next of await links.evaluateAll((all) => all.map((it) => it.hash.slice(1)))) {
          const kind = decodeURIComponent(next).replace(/(file=\w+\/).*/, "$1");
          if (!screens.has(kind)) screens.set(kind, next);
        }
      }
    });

    await test.step("the forms' dialogs", async () => {
      await open(page, editLink("pages/about.md", "body"));
      const tool = (name) => button(page.getByRole("toolbar"), name);
      await auditDialog(tool("Link"), inDialog("Add link"));
      await auditDialog(tool("Picture"), inDialog("Choose a picture"));
      await auditDialog(tool("Fact"));
      await auditDialog(button(page, "Change the web address"));
      await auditDialog(button(page, "Delete this page"), () =>
        page.getByRole("dialog").getByRole("link").first().waitFor(),
      );
      if (viewport === PHONE) await auditDialog(button(page, "Preview"), () => page.getByTitle("Your page").waitFor());
      await open(page, "/list/service");
      await auditDialog(button(page, "Add service"), inDialog("Add service"));
      await open(page, editLink("site.toml", "prices.job[0].amount"));
      await auditDialog(button(page.locator(".form-opened"), /^Remove/));
      await open(page, "/pictures");
      await auditDialog(page.locator(".form-thumbnails button").first());
      await auditDialog(page.locator(".form-thumbnails button").first(), inDialog("Delete"));
    });

    await test.step("mistakes, a finished job and a lost connection", async () => {
      await open(page, "/jobs/review");
      await press(page, "Add the review");
      await audit("with mistakes");
      await open(page, "/jobs/photo");
      const photo = { name: "door.jpg", mimeType: "image/jpeg", buffer: await photoWithLocation(page) };
      await box(page, "Choose a photo").setInputFiles(photo);
      await box(page, "What it shows").fill("A red door");
      await audit("with a photo");
      await press(page, "Add the photo");
      await expect(link(page, "Check and publish")).toBeVisible();
      await audit("done");
      await open(page, editLink("site.toml", "prices.job[0].amount"));
      await page.locator("input:focus").fill("eighty");
      await expect(heading(page, "There is a problem")).toBeVisible();
      await audit("with a mistake");
      await open(page, "/publish");
      await audit("with a mistake");
      await open(page, "/jobs/price");
      await page.context().setOffline(true);
      await box(page, "Lock change").fill("87");
      await expect(page.locator(".save-state")).toContainText("No connection");
      await audit("with no connection");
      await page.context().setOffline(false);
      await saved(page);
    });

    await test.step("a clash, publishing and the history", async () => {
      edit(editor.folder, "site.toml", ["amount = 80", "amount = 88"]);
      await page.reload();
      await expect(link(page, "See both")).toBeVisible();
      await audit("with a clash");
      await link(page, "See both").click();
      await expect(button(page, "Keep yours")).toBeVisible();
      await audit();
      await press(page, "Keep yours");
      await expect(heading(page, "All settled")).toBeVisible();
      await open(page, "/publish");
      await expect(page.getByRole("definition").first()).toBeVisible();
      await audit("with changes");
      await auditDialog(button(page, "Discard all changes"));
      await publish(page);
      await audit("done");
      await open(page, "/history");
      await page.getByText(/^Published today/).click();
      await expect(page.getByRole("definition").first()).toBeVisible();
      await audit("with a step open");
    });

    await test.step("an import's report, and a new link", async () => {
      await open(page, "/move-in");
      const reviews = { name: "reviews.csv", mimeType: "text/csv", buffer: Buffer.from(REVIEWS) };
      await box(page, "Choose your file").setInputFiles(reviews);
      await expect(button(page, "Bring it in")).toBeVisible();
      await audit("with a report");
      await open(page, "/access");
      await auditDialog(button(page, "Revoke access"));
      await press(page, "Revoke access");
      await inDialog("Revoke")();
      await expect(page.getByLabel("Your new link")).toBeFocused();
      await audit("with a new link");
    });

    await test.step("a stranger, and a new owner", async () => {
      const empty = await startEditor(emptyFolder());
      try {
        await page.goto(empty.url);
        await audit("signed out");
        await page.goto(empty.link);
        await expect(h1(page)).toHaveText("Start your site");
        await audit();
        await button(page, "Just me and a van").click();
        await press(page, "Save and carry on");
        await audit("with mistakes");
        await open(page, "/start/samples");
        await audit();
      } finally {
        await empty.stop();
      }
    });

    expect([...audited].sort(), "every route was audited").toEqual(ROUTES.toSorted());
  });
}

/** What is wrong with the focus, if anything. */
function focusFaults() {
  const control = document.activeElement;
  if (control === document.body) return ["the focus is nowhere"];
  // A frame draws the ring for the text or hidden input inside it.
  const drawers = [control, control.parentElement, control.closest(".cm-editor"), control.closest(".prose")];
  // The browser rings a date's calendar button itself, where no script can see.
  const isOnCalendar = control.matches("[type=date]:not(:focus-visible)");
  const hasRing =
    isOnCalendar ||
    drawers.some((drawer) => {
      const style = drawer && getComputedStyle(drawer);
      return style && style.outlineStyle !== "none" && Number.parseFloat(style.outlineWidth) >= 2;
    });
  // Of a long text, only the cursor needs to be in sight.
  const line = control.isContentEditable && getSelection().focusNode;
  const { top, bottom } = (line ? (line.closest ? line : line.parentElement) : control).getBoundingClientRect();
  const floor = control.closest(".bar") ? innerHeight : document.querySelector(".bar").getBoundingClientRect().top;
  const isSeen = top >= 0 && (line || control.matches("textarea") ? top + 20 : bottom) <= floor;
  const name = control.outerHTML.slice(0, 200);
  return [!hasRing && `no ring: ${name}`, !isSeen && `out of sight: ${name}`].filter(Boolean);
}

test("by keyboard alone a review is added and published, and the focus is always in sight", async ({
  page,
  editor,
}) => {
  const isFocused = (target) => target.evaluate((it) => it === document.activeElement);
  async function tabTo(target: Locator, key = "Tab") {
    for (let presses = 0; !(await isFocused(target)); presses++) {
      expect(presses, `presses to reach ${target}`).toBeLessThan(150);
      await page.keyboard.press(key);
      expect.soft(await page.evaluate(focusFaults), `${key} on ${screenOf(page)}`).toEqual([]);
    }
  }
  async function choose(target: Locator) {
    await tabTo(target);
    await page.keyboard.press("Enter");
  }

  await choose(link(page, "Add a review"));
  await expect(heading(page, "Add a review")).toBeFocused();
  await tabTo(box(page, "Customer’s name"));
  await page.keyboard.type("Test customer");
  await tabTo(box(page, "1 star"));
  await tabTo(box(page, "4 stars"), "ArrowRight");
  await tabTo(box(page, "Their words"));
  await page.keyboard.type("Came out in the snow.");
  await choose(button(page, "Add the review"));
  await expect(heading(page, "The review from Test customer is ready")).toBeFocused();
  await choose(link(page, "Check and publish"));
  await expect(button(page, "Publish now")).toBeEnabled();
  await choose(button(page, "Publish now"));
  await expect(heading(page, "Published")).toBeVisible();
  await choose(link(page, "Done"));
  await expect(heading(page, "What needs doing?")).toBeFocused();
  await served(`${editor.siteUrl}/reviews`).toContain("Came out in the snow.");

  await test.step("down and up the longest screens", async () => {
    const screens = ["/jobs/price", "/checklist", "/pictures", editLink("services/lockouts.toml"), "/"];
    for (const screen of screens) {
      await open(page, screen);
      await tabTo(link(page.getByRole("contentinfo"), "Publish"));
      await tabTo(main(page).locator("a, button, input, [contenteditable]").first(), "Shift+Tab");
    }
  });
});
