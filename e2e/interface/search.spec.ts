import { cards, heading, link, reviews } from "../support/find.ts";
import { test } from "../support/search.ts";
import { expect } from "../support/test.ts";

test("articles are found by what people type, the best first", async ({ page, open, search }) => {
  await open("/blog");
  const firstFew = async (count) => (await cards(page, "Articles").allTextContents()).slice(0, count).join(" | ");
  for (const [text, count, title] of [
    ["can I change my locks", 3, /tenant/],
    ["upvc door wont lock", 1, /UPVC door/i],
    ["tenant locks", 3, /tenant/],
    ["locked myself out", 1, /locked out/],
    ["bs3621", 1, /BS 3621/],
    ["tenants", 3, /tenant/],
    ["DIY", 2, /measure/i],
  ]) {
    await search(text);
    await expect(page).toHaveTitle(new RegExp(text));
    await expect.poll(() => firstFew(count), text).toMatch(title);
  }
});

test("reviews are found by service and place, in any form", async ({ page, open, search }) => {
  await open("/reviews");
  await search("Emergency Lockouts");
  await expect(reviews(page)).toHaveText(Array(12).fill(/Emergency Lockout ·/));
  await search("London lockout");
  await expect(reviews(page).first()).toHaveText(/, London.*Lockout/);
  await expect(reviews(page)).toHaveText(Array(12).fill(/Emergency Lockout ·/));
});

test("a search that finds nothing in its category offers all articles", async ({ page, open, search }) => {
  await open("/blog/category/diy-guides");
  await search("landlord");
  await expect(heading(page, "No articles found")).toBeVisible();
  await link(page, "Search all articles").click();
  await expect(page.getByRole("searchbox")).toHaveValue("landlord");
  await expect(cards(page, "Articles").first()).toHaveText(/landlord/i);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 720 } });

  test("Enter leaves the box, which closes the keyboard, and brings the results into view", async ({ page, open }) => {
    for (const path of ["/blog", "/reviews"]) {
      await open(path);
      await page.getByRole("searchbox").fill("door");
      await page.getByRole("searchbox").press("Enter");
      await expect(page.getByRole("searchbox")).not.toBeFocused();
      await expect.poll(async () => (await page.getByRole("status").boundingBox()).y).toBeLessThan(200);
    }
  });

  test("the count and a review are on the first screen, above the call bar", async ({ page, open }) => {
    await open("/reviews");
    await expect(page.getByRole("status")).toBeInViewport({ ratio: 1 });
    const words = await page.getByRole("blockquote").first().boundingBox();
    const bar = await link(page, /^Emergency Call/)
      .first()
      .boundingBox();
    expect(words.y + 50).toBeLessThan(bar.y);
  });

  test("the blog's categories are on the first screen", async ({ page, open }) => {
    await open("/blog");
    await expect(link(page, /^DIY Guides/).first()).toBeInViewport();
  });
});
