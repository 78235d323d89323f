// A question is answered with one tap, wherever it is shown, and is not asked again.

import { appendFile, readFile } from "node:fs/promises";
import { join } from "node:path";
import { editLink } from "../../ui/editor/paths.ts";
import { expect, goTo, publish, saved, test } from "./support.ts";

test("a true sentence is confirmed on Publish and on the checklist, until it changes", async ({ page, editor }) => {
  await editor.restart(() => appendFile(join(editor.folder, "pages/about.md"), "\nWe charge £420 for a BMW key.\n"));
  const yes = (words: string) => page.getByRole("button", { name: `Yes, this is true: ${words}` });
  async function sayInTagline(text: string): Promise<void> {
    await goTo(page, editLink("site.toml", "firm.tagline"));
    await page.locator('[data-field="firm.tagline"]').getByRole("textbox").fill(text);
    await saved(page);
    await goTo(page, "/publish");
  }

  await goTo(page, "/checklist");
  await yes("We charge £420 for a BMW key.").click();
  await expect(yes("We charge £420")).toBeHidden();
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();

  await sayInTagline("Safes opened from £300");
  await yes("Safes opened from £300").click();
  await expect(page.getByRole("heading", { name: "Worth a look first" })).toBeHidden();
  await publish(page);
  const settings = await readFile(join(editor.folder, "site.toml"), "utf8");
  expect(settings).toContain('[[confirmed]]\nsays = "We charge £420 for a BMW key."');

  await sayInTagline("Safes opened from £350");
  await expect(yes("Safes opened from £350")).toBeVisible();
});
