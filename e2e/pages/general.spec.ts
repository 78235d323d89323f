import { cards, footer, h1, heading, link, main, section } from "../support/find.ts";
import { NUMBER, NUMBER_HREF } from "../support/sample.ts";
import { expect, test } from "../support/test.ts";

test("home has its claims, four categories, six services and three cities", async ({ page, open }) => {
  await open("/");
  for (const claim of ["24/7", "30 minutes", "No call-out fee", "4.8 on Google", "201 reviews"]) {
    await expect(main(page)).toContainText(claim);
  }
  for (const badge of ["Certified", "Fully insured", "Background-checked technicians"]) {
    await expect(page.getByText(badge, { exact: true })).toBeVisible();
  }
  await expect(page.getByRole("list", { name: "Accreditations" }).getByRole("listitem")).toHaveCount(3);
  await expect(main(page).locator('a[href^="/services/category/"]')).toHaveCount(4);
  await expect(cards(page, "What can we help with?")).toHaveCount(6);
  await expect(heading(page, "Why choose us")).toBeVisible();
  await expect(cards(page, "Do we cover your postcode?")).toHaveText([
    "London (SW)",
    "Manchester (M)",
    "Birmingham (B)",
  ]);
  const closing = section(page, "Talk to a locksmith");
  await expect(link(closing, NUMBER)).toHaveAttribute("href", NUMBER_HREF);
  await expect(link(closing, "Get a Quote")).toHaveAttribute("href", "/contact");
});

test("the footer has five services, contact and legal details, and no dead social link", async ({ page, open }) => {
  await open("/about");
  await expect(footer(page).getByRole("heading")).toHaveText(["Our Services", "Quick Links", "Contact Info"]);
  await expect(footer(page).locator('a[href^="/services/"]')).toHaveCount(5);
  await expect(link(footer(page), NUMBER)).toHaveAttribute("href", NUMBER_HREF);
  await expect(link(footer(page), /Privacy|Terms|Sitemap/)).toHaveCount(3);
  await expect(link(footer(page), /^(Facebook|Instagram|X)$/)).toHaveCount(0);
  await expect(footer(page)).toContainText("Latch & Lantern (Sample) Ltd");
  await expect(footer(page)).toContainText("This is a sample site");
});

test("contact gives both lines, the address, hours and areas, and has no form", async ({ page, open }) => {
  await open("/contact?subject=Unknown");
  await expect(link(section(page, "Emergency line"), NUMBER)).toHaveAttribute("href", NUMBER_HREF);
  await expect(link(main(page), "020 7946 0123")).toHaveAttribute("href", "tel:+442079460123");
  await expect(link(main(page), "hello@example.com")).toHaveAttribute("href", "mailto:hello@example.com");
  await expect(section(page, "Main office")).toContainText("London");
  await expect(section(page, "Business hours").getByRole("paragraph")).toHaveText([
    "Monday to Friday: 8:00 AM - 6:00 PM",
    "Weekends: Emergencies only",
    "Emergency service: 24/7",
  ]);
  await expect(section(page, "Service areas").getByRole("listitem").getByRole("link")).toHaveCount(30);
  await expect(page.locator("form")).toHaveCount(0);
});

test("reviews are marked as samples, above five questions for the expert", async ({ page, open }) => {
  await open("/reviews");
  await expect(section(page, "Reviews")).toContainText("These are sample reviews of a fictional firm.");
  await expect(section(page, "Ask the Expert").getByRole("group")).toHaveCount(5);
});

test("about makes its three claims", async ({ page, open }) => {
  await open("/about");
  await expect(h1(page)).toHaveText("About Us");
  for (const claim of [/15\+\s*years/, /50k\+\s*jobs/, /4\.8\s*rating/]) await expect(main(page)).toContainText(claim);
});

test("the sitemap page lists main pages, categories, three cities and all services", async ({ page, open }) => {
  await open("/sitemap");
  await expect(section(page, "Main Pages").getByRole("link")).toHaveCount(9);
  await expect(section(page, "Service Categories").getByRole("link")).toHaveCount(7);
  await expect(section(page, "Locations").getByRole("link")).toHaveText(["London", "Manchester", "Birmingham"]);
  await expect(section(page, "All Services").getByRole("link")).toHaveCount(30);
});
