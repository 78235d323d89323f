// From an empty folder to a site that passes the go-live check, without opening a file.

import { BINARY, emptyFolder, execute, startServer } from "../support/binary.ts";
import { footer, h1, heading, link, main } from "../support/find.ts";
import { begin, box, finish, press, served } from "./steps.ts";
import { expect, goTo, publish, saved, startEditor, test } from "./support.ts";

// Numbers in the 01738 area never start with 0, so this cannot ring anyone.
const DETAILS = {
  "Firm’s name": "Your Firm Locksmiths",
  "Phone number": "01738 000111",
  Email: "hello@your-firm.co.uk",
  "Web address": "www.your-firm.co.uk",
  "Number and street": "Your street",
  Town: "Perth",
  Postcode: "ph1 1aa",
};

let folder: string;
let editor: Awaited<ReturnType<typeof startEditor>>;

test.beforeEach(async ({ page }) => {
  folder = emptyFolder();
  editor = await startEditor(folder);
  await page.goto(editor.link);
});

test.afterEach(() => editor.stop());

async function fillIn(page, answers) {
  for (const [name, text] of Object.entries(answers)) await box(page, name).fill(text);
}

async function clearAway(page) {
  await press(page, "Save and carry on");
  await press(page, "Clear these away");
  await expect(h1(page)).toHaveText("Go-live checklist", { timeout: 120_000 });
}

async function goLive(page) {
  await press(page, "Go live");
  await expect(page).toHaveURL(/publish$/);
  await publish(page);
  expect((await execute(BINARY, ["check", "--data", folder])).stdout).toContain("The site is ready to go live");
}

test("a sole trader goes live, and then has a first review", async ({ page }) => {
  await page.getByRole("button", { name: "Just me and a van" }).click();
  await fillIn(page, DETAILS);
  await page.reload();
  await press(page, "Save and carry on");
  await expect(box(page, "Your own name")).toBeFocused();
  await box(page, "Your own name").fill("Your Name");
  await clearAway(page);
  await goLive(page);

  const site = await startServer(["--data", folder, "--watch"]);
  try {
    await begin(page, "Add a review");
    await box(page, "Customer’s name").fill("Test customer");
    await page.getByRole("radio", { name: "5 stars" }).check();
    await press(page, "Add the review");
    await finish(page);
    await served(`${site.url}/reviews`).toContain("Test customer");

    await page.goto(`${site.url}/locations?q=PH1+5AA`);
    await expect(main(page)).toContainText(/Yes, we cover.*Perth/s);
    await expect(footer(page)).toContainText("Your Firm Locksmiths is a trading name of Your Name, a sole trader.");
    await expect(page.locator('header a[href="/reviews"]').first()).toBeAttached();
    await served(site.url).not.toMatch(/Yellow Van|Harrogate|Sample customer|07700|example\.com/);
  } finally {
    await site.stop();
  }
});

test("a firm with shops goes live by way of the checklist", async ({ page }) => {
  await page.getByRole("button", { name: "A firm with shops" }).click();
  await fillIn(page, { ...DETAILS, "Registered name": "Your Firm Ltd", "Company number": "SC00" });
  await clearAway(page);

  await link(page, /Company number/).click();
  await expect(box(page, "Company number")).toBeFocused();
  await box(page, "Company number").fill("SC000000");
  await saved(page);
  await goTo(page, "/checklist");
  await expect(main(page)).toContainText("from your nearest branch");
  await link(page, /clear the examples/).click();
  await press(page, "Clear these away");
  await expect(heading(page, /ready to go live$/i)).toBeVisible();
  await goLive(page);
});

test("details begun in one browser are finished in another, which asks about the border", async ({ page, browser }) => {
  await page.getByRole("button", { name: "Just me and a van" }).click();
  await expect(h1(page)).toHaveText("About your firm");
  await goTo(page, "/edit?file=site.toml&field=base_url");
  await page.locator("input:focus").fill("https://www.your-firm.co.uk");
  await saved(page);

  const other = await browser.newPage();
  await other.goto(editor.link);
  await goTo(other, "/start");
  await expect(box(other, "Web address")).toHaveValue("https://www.your-firm.co.uk");
  await expect(box(other, "Firm’s name")).toHaveValue("");
  await fillIn(other, { ...DETAILS, Town: "Coldstream", Postcode: "td12 4aa", "Your own name": "Your Name" });
  await press(other, "Save and carry on");
  await expect(main(other)).toContainText("Choose whose bank holidays you keep.");
  await box(other, "Whose bank holidays do you keep?").selectOption("England’s");
  await press(other, "Save and carry on");
  await box(other, "The example towns").uncheck();
  await press(other, "Clear these away");
  await expect(main(other)).toContainText("“Harrogate” is one of a starter");
  await expect(main(other)).not.toContainText(/ready to go live|whose bank holidays/i);
  await other.close();
});
