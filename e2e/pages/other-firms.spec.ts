// The blocks of a city's and a suburb's page stay true for firms unlike the sample.

import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { startServer } from "../support/binary.ts";
import { cards, emergencyBanner, heading, link, main, section } from "../support/find.ts";
import { edit, starter } from "../support/firms.ts";
import { expect, test, withSite } from "../support/test.ts";

test.describe("a sole trader", () => {
  withSite(async () => startServer(["--data", await starter("sole-trader")]));

  test("asks for an emergency call only while he is open, and shows his own prices", async ({ page, open }) => {
    for (const [time, says] of [
      ["2027-01-12T10:00Z", /\?If anyone.*Ring us with your postcode\./],
      ["2027-01-12T23:30Z", /Closed now\. Opens tomorrow at 7AM\..*once we open\./],
    ] as const) {
      await page.clock.setFixedTime(time);
      await open("/locations/harrogate");
      await expect(section(page, "Emergency in Harrogate?")).toContainText(says);
    }
    await expect(emergencyBanner(page)).toContainText("Open 7AM-10PM every day");
    await expect(section(page, "Popular services").getByRole("paragraph")).toHaveText([
      /^from £70/,
      /^from £80 Lock change, per lock/,
      /^from £95/,
      /^No VAT is charged/,
    ]);
    await expect(main(page)).not.toContainText("/5 average");
  });
});

test.describe("a firm with branches and two services", () => {
  withSite(async () => {
    const folder = await starter("branches");
    const kept = ["lock-replacement.toml", "key-cutting.toml"];
    for (const name of readdirSync(join(folder, "services"))) {
      if (!kept.includes(name)) rmSync(join(folder, "services", name));
    }
    edit(folder, "wording.toml", ['"UPVC Door Repairs",\n  "Business Locks",', ""], ['"Emergency Lockouts",', ""]);
    return startServer(["--data", folder]);
  });

  test("a category with no services says so", async ({ page, open }) => {
    await open("/services/category/urgent-help");
    await expect(heading(page, "No services found in this category.")).toBeVisible();
  });

  test("lists both, calls neither popular, and dials the branch", async ({ page, open }) => {
    for (const path of ["/locations/cardiff/roath", "/locations/cardiff"]) {
      await open(path);
      const names = await cards(page, /^Our services in/).allTextContents();
      expect(names.sort()).toEqual(["Key Cutting", "Lock Replacement"]);
      await expect(heading(page, "Popular services")).toHaveCount(0);
      await expect(link(emergencyBanner(page), /029 2018 0123/)).toBeVisible();
    }
    await expect(link(section(page, "Emergency in Cardiff?"), /029 2018 0123/)).toBeVisible();
  });
});
