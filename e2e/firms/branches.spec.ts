import { startServer } from "../support/binary.ts";
import { read } from "../support/document.ts";
import { cards, footer, h1, link, main } from "../support/find.ts";
import { starter } from "../support/firms.ts";
import { sitemapPaths } from "../support/sample.ts";
import { expect, test, withSite } from "../support/test.ts";

const CENTRAL = "+448081570300";
const BRANCHES = { cardiff: "+442920180123", newport: "+441632960111", swansea: "+441632960222" };

withSite(async () => startServer(["--data", await starter("branches")]));

const dialled = ({ links }) => [
  ...new Set(links.filter((href) => href.startsWith("tel:+")).map((href) => href.slice(4))),
];
const described = ({ head }) =>
  JSON.parse(head.jsonLd.join())["@graph"].filter((thing) => thing["@type"] === "Locksmith");

test("a branch's pages dial and describe that branch alone", async ({ page, request }) => {
  for (const path of await sitemapPaths(request, /^\/locations\//)) {
    const reading = await read(page, await (await request.get(path)).text());
    const city = path.split("/")[2];
    expect(dialled(reading), path).toEqual([BRANCHES[city]]);
    expect(described(reading), path).toMatchObject([
      { telephone: BRANCHES[city], address: { addressLocality: expect.stringMatching(new RegExp(city, "i")) } },
    ]);
  }
});

test("the number follows the visitor into a branch's page and out again", async ({ page, open }) => {
  await open("/");
  await link(main(page), /^Newport/).click();
  await expect(h1(page)).toHaveText("Locksmith in Newport");
  expect(dialled(await read(page))).toEqual([BRANCHES.newport]);
  await expect(page.getByRole("table", { name: "Shop hours" })).toContainText("9AM-5PM");
  await link(footer(page), /Careers/).click();
  await expect(h1(page)).toHaveText(/Careers/);
  expect(dialled(await read(page))).toEqual([CENTRAL]);
});

test("the contact page lists all three", async ({ page, open }) => {
  await open("/contact");
  await expect(cards(page, "Our branches")).toHaveText(["Cardiff", "Newport", "Swansea"]);
  const numbers = [CENTRAL, ...Object.values(BRANCHES)];
  expect(dialled(await read(page))).toEqual(numbers);
  expect(described(await read(page)).map(({ telephone }) => telephone)).toEqual(numbers);
});

test("the price list is served, and the draft and the scheduled article are not", async ({ request }) => {
  expect((await request.get("/files/price-list.pdf")).headers()["content-type"]).toBe("application/pdf");
  expect(await sitemapPaths(request, /^\/blog\/[^/]+$/)).toEqual(["/blog/before-you-ring-a-locksmith"]);
});
