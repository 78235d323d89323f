import type { Page } from "@playwright/test";
import { read } from "./support/document.ts";
import { h1, section } from "./support/find.ts";
import { BASE_URL, FIRM, PAGE_TYPES } from "./support/sample.ts";
import { expect, test } from "./support/test.ts";

async function thing(page: Page, type: string): Promise<Record<string, unknown> | undefined> {
  const graph: Record<string, unknown>[] = JSON.parse((await read(page)).head.jsonLd.join())["@graph"];
  return graph.find((item) => item["@type"] === type);
}

test("the Locksmith has the contact page's details and service areas", async ({ page, open }) => {
  await open("/contact");
  const cities = await section(page, "Service areas").getByRole("listitem").allTextContents();
  expect(await thing(page, "Locksmith")).toMatchObject({
    name: FIRM,
    url: `${BASE_URL}/`,
    telephone: "+448081570247",
    email: "hello@example.com",
    address: { streetAddress: "1 Example Yard", addressLocality: "London", postalCode: "EC1A 0ZZ" },
    areaServed: cities.map((name) => ({ "@type": "City", name })),
  });
});

test("service and city pages describe a Service that the firm provides", async ({ page, open }) => {
  for (const path of [PAGE_TYPES.service, PAGE_TYPES.city]) {
    await open(path);
    expect(await thing(page, "Service")).toMatchObject({
      name: await h1(page).textContent(),
      url: BASE_URL + path,
      provider: { "@id": (await thing(page, "Locksmith"))?.["@id"] },
    });
  }
});

test("a FAQPage has the questions and answers that the page shows", async ({ page, open }) => {
  for (const path of [PAGE_TYPES.service, "/reviews"]) {
    await open(path);
    const shown = await page
      .getByRole("main")
      .getByRole("group")
      .evaluateAll((items) =>
        items.map((item) => ({
          name: item.querySelector("summary")?.textContent,
          acceptedAnswer: { text: item.querySelector("p")?.textContent },
        })),
      );
    expect(await thing(page, "FAQPage")).toMatchObject({ mainEntity: shown });
  }
});

test("a BreadcrumbList has the trail that the page shows", async ({ page, open }) => {
  for (const path of [PAGE_TYPES.service, PAGE_TYPES.suburb, PAGE_TYPES.post]) {
    await open(path);
    const steps = await page.getByRole("navigation", { name: "Breadcrumb" }).getByRole("listitem").all();
    const shown = steps.map(async (step, at) => ({
      position: at + 1,
      name: await step.textContent(),
      item: BASE_URL + (at === steps.length - 1 ? path : await step.getByRole("link").getAttribute("href")),
    }));
    expect(await thing(page, "BreadcrumbList")).toMatchObject({ itemListElement: await Promise.all(shown) });
  }
  await open("/");
  expect(await thing(page, "BreadcrumbList")).toBeUndefined();
});

test("a BlogPosting has the article's headline, date and author", async ({ page, open }) => {
  await open("/blog/what-is-lock-snapping");
  expect(await thing(page, "BlogPosting")).toMatchObject({
    headline: "What is lock snapping?",
    datePublished: "2024-10-24",
    author: { "@type": "Organization", name: FIRM },
    image: expect.stringMatching(/^https:.*\.(jpg|png)$/),
  });
});
