// What goes with a deleted service, and what a new town is asked.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { editLink } from "../../ui/editor/paths.ts";
import { begin, box, press } from "./steps.ts";
import { expect, goTo, publish, saved, test } from "./support.ts";

test("a deleted service can take its own price, and a new town has days and a charge", async ({ page, editor }) => {
  const read = (file: string) => readFileSync(join(editor.folder, file), "utf8");
  const price = read("services/upvc-door-repairs.toml").match(/^price = (".*")/m)?.[1];
  expect(read("site.toml")).toContain(`id = ${price}`);
  await goTo(page, editLink("services/upvc-door-repairs.toml"));
  await press(page, "Delete this service");
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("Your words mention it in");
  await dialog.getByRole("checkbox", { name: /Also remove/ }).check();
  await dialog.getByRole("button", { name: "Delete" }).click();
  await expect(dialog).toBeHidden();
  await saved(page);

  await goTo(page, "/");
  await begin(page, "Add a town");
  await box(page, "Name of the town").fill("Selby");
  await box(page, "A sentence about your work there").fill("Locks by the abbey.");
  await page.getByRole("checkbox", { name: "Tuesday" }).check();
  await box(page, "Travel charge").fill("12.50");
  await press(page, "Add the town");
  await expect(page.getByText("Selby has its own page")).toBeVisible();
  await publish(page);
  expect(read("site.toml")).not.toContain(`id = ${price}`);
  expect(read("locations/selby.toml")).toMatch(/travel_charge = 12.5[\s\S]*Tuesday/);
});
