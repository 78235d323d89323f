import { test as base } from "./test.ts";

export const test = base.extend<{ search(text: string): Promise<void> }>({
  // With scripts, typing is enough. Without them the form is sent.
  search: ({ page, javaScriptEnabled }, use) =>
    use(async (text) => {
      await page.getByRole("searchbox").fill(text);
      if (javaScriptEnabled) return;
      await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Search" }).click()]);
    }),
});
