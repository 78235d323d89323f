import { cards, h1, link, section } from "../support/find.ts";
import { FIRM } from "../support/sample.ts";
import { expect, test } from "../support/test.ts";

test("the sidebar's counts are the numbers of articles behind its links", async ({ page, open }) => {
  await open("/blog");
  await expect(h1(page)).toHaveText("Blog & Resources");
  await expect(section(page, "Ask the Expert").getByRole("link")).toHaveCount(5);
  const categories = section(page, "Categories").getByRole("link");
  await expect(categories).toHaveCount(4);
  await expect(categories.last()).toHaveText("Expert Advice (26)");

  const tag = section(page, "Popular Tags").getByRole("link").first();
  for (const next of [...(await categories.all()), tag]) {
    const [, name, count] = /(.*) \((\d+)\)/.exec((await next.textContent()) ?? "") ?? [];
    await next.click();
    await expect(h1(page)).toHaveText(next === tag ? `Articles tagged "${name}"` : `${name} Articles`);
    await expect(cards(page, "Articles")).toHaveCount(Number(count));
  }
});

test("a post has its image, date, author, tags, two related articles and a way back", async ({ page, open }) => {
  await open("/blog/what-is-lock-snapping");
  const article = page.getByRole("article");
  await expect(article.locator("img")).toHaveAttribute("src", /what-is-lock-snapping/);
  await expect(article.getByRole("time")).toHaveText("24 October 2024");
  await expect(article).toContainText(`By ${FIRM}`);
  await expect(article.getByRole("heading", { level: 2 }).first()).toHaveText("Which doors are affected?");
  await expect(link(article, "UPVC Doors")).toHaveAttribute("href", "/blog/tag/upvc-doors");
  await expect(cards(page, "Related articles")).toHaveCount(2);
  await link(page, "Back to Blog").click();
  await expect(page).toHaveURL("/blog");
});
