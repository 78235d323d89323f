import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { sampleContent, startServer } from "./support/binary.ts";
import { read } from "./support/document.ts";
import { footer, h1, heading, link, main } from "./support/find.ts";
import { expect, test, withSite } from "./support/test.ts";

interface Screen {
  paths: string[];
  title: string;
  text?: string;
  links: Record<string, string>;
}

const SCREENS: Screen[] = [
  {
    paths: ["/no/such/page", "/blog/tag/unknown", "/blog/category/unknown", "/reviews?page=18"],
    title: "Page Not Found",
    links: { "Return to Home": "/", "Contact Support": "/contact" },
  },
  {
    paths: ["/locations/atlantis", "/locations/london/atlantis", "/locations/manchester/camden"],
    title: "Location not found",
    text: "Sorry, we couldn't find information about this location.",
    links: { "View All Locations": "/locations" },
  },
  {
    paths: ["/services/unknown", "/services/constructor"],
    title: "Service not found",
    text: "Sorry, we couldn't find information about this service.",
    links: { "View All Services": "/services" },
  },
  {
    paths: ["/services/category/unknown"],
    title: "Category Not Found",
    text: "The service category you're looking for doesn't exist.",
    links: { "View All Services": "/services" },
  },
  {
    paths: ["/blog/unknown"],
    title: "Blog Post Not Found",
    text: "The blog post you're looking for doesn't exist.",
    links: { "Return to Blog": "/blog" },
  },
];

for (const { paths, title, text, links } of SCREENS) {
  test(`"${title}" answers 404 and offers a way back`, async ({ page, open }) => {
    for (const path of paths) {
      expect((await open(path))?.status(), path).toBe(404);
      await expect(h1(page)).toHaveText(title);
      if (text) await expect(main(page)).toContainText(text);
      await expect(main(page)).not.toContainText("Most Trusted");
      for (const [name, href] of Object.entries(links)) await expect(link(page, name)).toHaveAttribute("href", href);
      expect((await read(page)).head).toMatchObject({ robots: ["noindex"], canonicals: [], jsonLd: [] });
    }
  });
}

test("the unknown path is logged in the console", async ({ page, open }) => {
  const logged = page.waitForEvent("console", (message) => message.text().startsWith("Page not found"));
  await open("/no/such/page");
  expect((await logged).text()).toBe("Page not found: /no/such/page");
});

test("the app works onwards from a 404, and Back returns to it", async ({ page, open }) => {
  await open("/services/unknown");
  await link(footer(page), "Contact").click();
  await expect(h1(page)).toHaveText("Contact Us");
  expect((await read(page)).head.robots).toEqual([]);
  await page.goBack();
  await expect(h1(page)).toHaveText("Service not found");
});

test.describe("a category with no services", () => {
  withSite(async () => {
    const folder = await sampleContent();
    appendFileSync(
      join(folder, "categories.toml"),
      '\n[[service_category]]\nid = "cars"\nslug = "cars"\nname = "Cars"\ndescription = "Car keys."\nicon = "key"\n',
    );
    return startServer(["--data", folder]);
  });

  test("says so, and stays out of menus and search engines", async ({ page, open }) => {
    expect((await open("/services/category/cars"))?.status()).toBe(200);
    await expect(heading(page, "No services found in this category.")).toBeVisible();
    const { head, links } = await read(page);
    expect(head.robots).toEqual(["noindex"]);
    expect(links).not.toContain("/services/category/cars");
  });
});

test("an old site's /index.html still leads home", async ({ page, open }) => {
  await open("/index.html");
  await link(main(page), "Return to Home").click();
  await expect(h1(page)).toContainText("Locked out?");
});
