// The parts of a page, found as a visitor would name them.

import type { Locator, Page } from "@playwright/test";

type Scope = Page | Locator;

export const link = (scope: Scope, name: string | RegExp): Locator => scope.getByRole("link", { name, exact: true });
export const heading = (scope: Scope, name: string | RegExp): Locator =>
  scope.getByRole("heading", { name, exact: true });

export const h1 = (page: Page): Locator => page.getByRole("heading", { level: 1 });
export const header = (page: Page): Locator => page.getByRole("banner");
export const main = (page: Page): Locator => page.getByRole("main");
export const footer = (page: Page): Locator => page.getByRole("contentinfo");
export const emergencyBanner = (page: Page): Locator => page.getByRole("region", { name: "Emergency call-out" });

/** The innermost section that has this heading. */
export function section(page: Page, title: string | RegExp): Locator {
  return main(page)
    .locator("section")
    .filter({ has: heading(page, title) })
    .last();
}

/** The titles of a section's cards. */
export function cards(page: Page, title: string | RegExp): Locator {
  return section(page, title).getByRole("listitem").getByRole("heading", { level: 3 });
}

export function reviews(page: Page): Locator {
  return page.getByRole("listitem").filter({ has: page.getByRole("blockquote") });
}

/** `<summary>` has no ARIA role to find it by. */
export function toggle(page: Page, name: string): Locator {
  return page.locator("summary").filter({ hasText: name, visible: true });
}
