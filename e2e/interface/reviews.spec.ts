import type { Locator, Page } from "@playwright/test";
import { h1, heading, link, main, reviews } from "../support/find.ts";
import { test } from "../support/search.ts";
import { expect } from "../support/test.ts";

const pager = (page: Page): Locator => page.getByRole("navigation", { name: "Pages" });

test("201 reviews fill 17 pages, behind five page numbers at most", async ({ page, open }) => {
  await open("/reviews");
  const numbers = link(pager(page), /^Page \d+$/);
  await expect(reviews(page)).toHaveCount(12);
  await expect(numbers).toHaveText(["1", "2", "3", "4", "17"]);
  await expect(pager(page)).toContainText("…");
  await expect(link(page, "Previous page")).toBeHidden();

  await link(page, "Next page").click();
  await expect(page.getByRole("status")).toHaveText("Showing 13-24 of 201 reviews");
  await expect(reviews(page).first()).toContainText("Sample customer M");
  await expect(reviews(page).first()).toBeInViewport();

  await link(page, "Page 17").click();
  await expect(reviews(page)).toHaveCount(9);
  await expect(numbers).toHaveText(["1", "14", "15", "16", "17"]);
  await expect(link(page, "Page 17")).toHaveAttribute("aria-current", "page");
  await expect(link(page, "Next page")).toBeHidden();
});

test("a star filter shows that rating alone, from the first page", async ({ page, open }) => {
  await open("/reviews?page=3");
  const filters = page.getByRole("navigation", { name: "Filter by rating" }).getByRole("link");
  await expect(filters).toHaveText(["All", "5 stars", "4 stars", "3 stars", "2 stars", "1 star"]);
  await link(page, "4 stars").click();
  await expect(reviews(page).filter({ hasText: "4/5" })).toHaveCount(12);
  await expect(page.getByRole("status")).toHaveText("Showing 1-12 of 201 reviews");
  await expect(link(page, "4 stars")).toHaveAttribute("aria-current", "true");
  await link(page, "All").click();
  await expect(reviews(page).filter({ hasText: "5/5" })).toHaveCount(10);
});

test("search keeps the stars and returns to the first page, and paging keeps both", async ({ page, open, search }) => {
  await open("/reviews?rating=4&page=3");
  await search("MANCHESTER");
  const matching = reviews(page).filter({ hasText: "Sample customer I, Manchester" });
  await expect(matching).toHaveCount(12);
  await expect(page.getByRole("status")).toHaveText("Showing 1-12 of 201 reviews");
  await link(page, "Page 2").click();
  await expect(page.getByRole("status")).toHaveText("Showing 13-24 of 201 reviews");
  await expect(matching).toHaveCount(12);
});

test("no match says so, and Clear Filters clears both filters", async ({ page, open }) => {
  await open("/reviews?q=door&rating=1");
  await expect(heading(page, "No reviews found")).toBeVisible();
  await expect(main(page)).toContainText("No reviews match your current search criteria. Try adjusting your filters.");
  await expect(pager(page)).toBeHidden();
  await link(page, "Clear Filters").click();
  await expect(reviews(page)).toHaveCount(12);
  await expect(page.getByRole("searchbox")).toHaveValue("");
  await expect(link(page, "All")).toHaveAttribute("aria-current", "true");
});

test("a nonsense page or rating is ignored, and a page past the end is not found", async ({ page, open }) => {
  await open("/reviews?page=abc&rating=9");
  await expect(page.getByRole("status")).toHaveText("Showing 1-12 of 201 reviews");
  await expect(link(page, "All")).toHaveAttribute("aria-current", "true");
  await open("/reviews?page=18");
  await expect(h1(page)).toHaveText("Page Not Found");
  await link(page, "Reviews").click();
  await expect(reviews(page)).toHaveCount(12);
});

for (const [name, subject, introduction] of [
  ["Leave a Review", "Review", "Thank you for taking the time to leave a review."],
  ["Ask the Expert", "Ask%20the%20Expert", "a locksmith will answer."],
] as const) {
  test(`${name} sets the contact page's introduction and e-mail subject`, async ({ page, open }) => {
    await open("/reviews");
    await link(page, name).click();
    await expect(main(page)).toContainText(introduction);
    await expect(link(main(page), "hello@example.com")).toHaveAttribute(
      "href",
      `mailto:hello@example.com?subject=${subject}`,
    );
  });
}
