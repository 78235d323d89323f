// Firms unlike the sample: their start, their prices, their jobs and their own words.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { BINARY, emptyFolder, execute } from "../support/binary.ts";
import { h1, heading, link, main } from "../support/find.ts";
import { LATITUDE, photoWithLocation, WHEREABOUTS } from "./photo.ts";
import { begin, box, finish, press, served } from "./steps.ts";
import { expect, goTo, publish, saved, startEditor, test } from "./support.ts";

const read = (folder, file) => readFileSync(join(folder, file), "utf8");

test("a job goes from the camera to its town and service, with no signal and no location", async ({ page, editor }) => {
  const photo = { name: "14 Mill Road.jpg", mimeType: "image/jpeg", buffer: await photoWithLocation(page) };
  const camera = (name) => main(page).getByRole("group", { name }).getByLabel("Take a photo");
  const pictures = readdirSync(join(editor.folder, "images"));
  await begin(page, "Show a job you did");
  await camera("Before").setInputFiles(photo);
  await box(page, "What the job was").fill("A snapped key");
  await page.reload();
  await expect(page.getByRole("img", { name: "What you chose" })).toBeVisible();
  await camera("After").setInputFiles(photo);
  await press(page, "Add the job");
  await expect(box(page, "Town")).toBeFocused();
  await box(page, "Town").selectOption("Otley");
  await box(page, "Service").selectOption("Lockouts");
  await box(page, "What you charged").fill("145");
  await editor.restart(async () => {
    await press(page, "Add the job");
    await expect(heading(page, "Your job in Otley is ready")).toBeVisible();
    await expect(page.getByText("2 photos are not sent yet")).toBeVisible();
  });
  await expect(page.getByText(/not sent yet/)).toHaveCount(0);
  await expect(main(page).locator(".error")).toHaveCount(0);
  await finish(page);
  for (const path of ["/locations/otley", "/services/lockouts"]) {
    await served(editor.siteUrl + path).toMatch(/^(?=.*A snapped key)(?=.*We charged £145)(?=.*after-lockouts-otley)/s);
  }
  const added = readdirSync(join(editor.folder, "images")).filter((name) => !pictures.includes(name));
  expect(added).toEqual(["after-lockouts-otley.jpg", "before-lockouts-otley.jpg"]);
  for (const name of added) {
    const bytes = readFileSync(join(editor.folder, "images", name));
    expect([WHEREABOUTS, LATITUDE].filter((mark) => bytes.includes(mark))).toEqual([]);
  }
  await execute(BINARY, ["check", "--data", editor.folder]);
});

test("a service gets one page for a town", async ({ page, editor }) => {
  await goTo(page, "/edit?file=locations/otley.toml");
  await link(page, "Add a page for a service here").click();
  await box(page, "Service").selectOption("Lockouts");
  await box(page, "Summary").fill("Back indoors by the Wharfe.");
  await box(page, "About this work there").fill("Market day closes Kirkgate, so I come on foot.");
  await press(page, "Add the page");
  await finish(page);
  await served(`${editor.siteUrl}/services/lockouts/otley`).toContain("Market day closes Kirkgate");

  await begin(page, "Write a local page");
  await box(page, "Service").selectOption("Lockouts");
  await box(page, "Town").selectOption("Otley");
  await link(page, "Edit your page for Lockouts in Otley").click();
  await page.getByRole("button", { name: "Preview" }).click();
  await expect(page.frameLocator("[title='Your page']").locator("h1")).toHaveText("Lockouts in Otley");
});

test("a sentence is found, reworded and put back", async ({ page, editor }) => {
  const before = read(editor.folder, "wording.toml");
  const search = box(page, "Find a heading or sentence");
  await goTo(page, "/edit?file=wording.toml&section=words");
  await expect(main(page).getByRole("button", { name: /^Home page/ })).toBeVisible();
  await expect(main(page)).not.toContainText(/Shops and branches|\{\{/);
  await search.fill("doors and locks in");
  const phrase = box(page, "Heading of your text");
  await expect(phrase).toHaveText("Doors and locks in The place’s name");
  await phrase.press("ControlOrMeta+a");
  await phrase.press("Delete");
  await page.keyboard.type("My patch: ");
  await page.locator("[data-field='words.town.about']").getByRole("button", { name: "Insert a fact" }).click();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /The place’s name/ })
    .click();
  await publish(page);
  await served(`${editor.siteUrl}/locations/otley`).toContain("My patch: Otley");

  await goTo(page, "/edit?file=wording.toml&field=words.town.about");
  await expect(phrase).toBeFocused();
  await press(page, "Use the usual words");
  await publish(page);
  expect(read(editor.folder, "wording.toml").trim()).toBe(before.trim());
});

test("a shop can be added, and taken away again", async ({ page, editor }) => {
  await goTo(page, "/edit?file=site.toml&section=shop");
  await box(page, "Every day").fill("9am-5pm");
  await box(page, "Parking").fill("In the yard.");
  await expect(main(page)).toContainText("is private");
  await press(page, "Remove shop");
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await goTo(page, "/edit?file=locations/otley.toml");
  await box(page, "Tuesday").check();
  await box(page, "Travel charge").fill("15");
  await goTo(page, "/edit?file=site.toml&section=phones");
  await press(page, "Add line");
  await box(page, "Who it is for").fill("Letting agents");
  await box(page, "Phone number").fill("01632 960111");
  await box(page, "Show on the contact page").check();
  await publish(page);
  await served(`${editor.siteUrl}/contact`).toContain("Letting agents");
  await served(`${editor.siteUrl}/locations/otley`).toMatch(/We visit Otley on Tuesday/);
  expect(read(editor.folder, "site.toml")).not.toMatch(/^\[shop/m);
});

test.describe("from an empty folder", () => {
  let folder: string;
  let running: Awaited<ReturnType<typeof startEditor>>;

  test.beforeEach(async ({ page }) => {
    folder = emptyFolder();
    running = await startEditor(folder);
    await page.goto(running.link);
  });

  test.afterEach(() => running.stop());

  // Numbers in the 01872 area never start with 0, so this cannot ring anyone.
  async function makeOwn(page, more) {
    const details = {
      "Firm’s name": "Your Firm",
      "Phone number": "01872 000111",
      Email: "hello@your-firm.co.uk",
      "Web address": "www.your-firm.co.uk",
      "Number and street": "Your street",
      Town: "Truro",
      Postcode: "tr1 1aa",
    };
    for (const [name, text] of Object.entries({ ...details, ...more })) await box(page, name).fill(text);
    await press(page, "Save and carry on");
    await press(page, "Clear these away");
    await expect(h1(page)).toHaveText("Go-live checklist");
    await publish(page);
    // Whether a starter's prices and promises are true is all that is left, and only the owner can say.
    const left = await page.evaluate(async () => (await fetch("/_editor/api/checklist")).json());
    expect(left.filter(({ weight }) => weight === "error" || weight === "failsCheck")).toEqual([]);
    return read(folder, "site.toml");
  }

  test("an auto locksmith starts with no rate, and changes ranges", async ({ page }) => {
    await page.getByRole("button", { name: "An auto locksmith" }).click();
    expect(await makeOwn(page, { "Your own name": "Your Name" })).not.toMatch(/^(day|score|bank_holidays = "scot)\b/m);

    await begin(page, "Change a price");
    await expect(heading(page, "Spare keys")).toBeVisible();
    await expect(main(page)).not.toContainText("Standard rate");
    const highest = main(page).getByLabel(/, highest$/);
    await highest.clear();
    await highest.fill("195");
    await page.getByText("Add a job").click();
    await box(page, "Name of the job").fill("Motorhome key");
    await box(page, "Kind of price").selectOption("On request");
    await box(page, "Group").selectOption("Spare keys");
    await press(page, "Add to the list");
    await saved(page);
    await finish(page);
    expect(read(folder, "site.toml")).toMatch(/up_to = 195.*Motorhome key.*on_request = true/s);
  });

  test("a shop starts with its own hours, and no emergency service or arrival time", async ({ page }) => {
    await page.getByRole("button", { name: "One shop" }).click();
    const company = { "Registered name": "Your Firm Ltd", "Company number": "SC000000" };
    const settings = await makeOwn(page, { ...company, Weekdays: "08:30-17:00" });
    expect(settings).toMatch(/^main = "01872 000111".*^weekdays = "08:30-17:00"/ms);
    expect(settings).not.toMatch(/^(emergency|response_minutes|day|coordinates) =/m);

    await goTo(page, "/");
    await press(page, "I can’t take calls");
    await expect(main(page)).toContainText("The shop keeps its usual hours.");
    await expect(main(page)).not.toContainText("Running late");
  });
});
