// The site check runs axe on every page in the sitemap, on a phone. These are the states that it does not see.

import { violations } from "../scripts/check-site/axe.ts";
import { toggle } from "./support/find.ts";
import { DESKTOP, PAGE_TYPES, PHONE } from "./support/sample.ts";
import { expect, test } from "./support/test.ts";

// A colour caught halfway through a transition would make contrast a matter of timing.
test.use({ contextOptions: { reducedMotion: "reduce" } });

for (const [device, viewport, paths, menus] of [
  ["phone", PHONE, [PAGE_TYPES["empty search"], PAGE_TYPES["not found"]], ["Menu", "Services"]],
  ["desktop", DESKTOP, Object.values(PAGE_TYPES), ["Services"]],
] as const) {
  test.describe(`on a ${device}`, () => {
    test.use({ viewport });

    test("axe finds nothing on the pages", async ({ page, open }) => {
      for (const path of paths) {
        await open(path);
        expect.soft(await violations(page), path).toEqual([]);
      }
    });

    // Menus differ between pages only in which item is the current one.
    test("axe finds nothing with the menus open", async ({ page, open }) => {
      for (const path of [PAGE_TYPES.contact, PAGE_TYPES.category]) {
        await open(path);
        for (const menu of menus) await toggle(page, menu).first().click();
        expect.soft(await violations(page), path).toEqual([]);
      }
    });
  });
}
