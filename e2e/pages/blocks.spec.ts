// Every block of every kind of page, in order. To drop or move one, this list must change too.

import type { Page } from "@playwright/test";
import { emergencyBanner, footer, header, link } from "../support/find.ts";
import { NUMBER } from "../support/sample.ts";
import { expect, test } from "../support/test.ts";

const BANNER = "Emergency locksmith, 24/7";
const BLOG_LIST = ["Articles", "Ask the Expert", "Categories", "Popular Tags", BANNER];

const BLOCKS: Record<string, string[]> = {
  "/": [
    "Locked out? We'll leave a light on.",
    BANNER,
    "What can we help with?",
    "Why choose us",
    "Do we cover your postcode?",
    "Talk to a locksmith",
  ],
  "/services": ["Locksmith Services", "Browse by category", "Popular services", "Why choose us", "Our prices", BANNER],
  "/services/category/repair-services": ["Repair Services", "In this category", "Other kinds of work", BANNER],
  "/services/emergency-lockouts": [
    "Emergency Lockouts",
    "What to do now",
    "About this service",
    "What you get",
    "Frequently asked questions",
    "What customers say",
    "Speak to a locksmith",
    "Not urgent?",
    "How the job goes",
    "Related services",
    BANNER,
  ],
  "/locations": ["Areas We Cover", "Locations", "Postcode areas", "Can't Find Your Location?", BANNER],
  "/locations/london": [
    "Locksmith in London",
    "Doors and locks in London",
    "Our services in London",
    "Areas of London",
    "Why choose us",
    "Emergency in London?",
    "Not urgent?",
    "Postcodes covered",
    "Nearby areas",
    "Popular services",
    "What customers say",
    "Need a locksmith in London?",
    BANNER,
  ],
  "/locations/london/camden": [
    "Locksmith in Camden",
    "Doors and locks in Camden",
    "Our services in Camden",
    "Common services",
    "Not urgent?",
    "Elsewhere in London",
    "Popular services",
    BANNER,
  ],
  "/contact": ["Contact Us", "Get a quote", "Emergency line", "Main office", "Business hours", "Service areas", BANNER],
  "/reviews": ["Customer Reviews", "Reviews", "Ask the Expert", BANNER],
  "/blog": ["Blog & Resources", ...BLOG_LIST],
  "/blog/category/security-tips": ["Security Tips Articles", ...BLOG_LIST],
  "/blog/tag/upvc-doors": ['Articles tagged "UPVC Doors"', ...BLOG_LIST],
  "/blog/what-is-lock-snapping": ["What is lock snapping?", "Related articles", BANNER],
  "/about": ["About Us", "Why choose us", BANNER],
  "/privacy": ["Privacy Policy"],
  "/terms": ["Terms and Conditions"],
  "/sitemap": ["Sitemap", "Main Pages", "Service Categories", "Locations", "All Services", BANNER],
  "/no-such-page": ["Page Not Found", BANNER],
  "/locations/nowhere": ["Location not found", BANNER],
  "/locations/london/nowhere": ["Location not found", BANNER],
  "/services/nothing": ["Service not found", BANNER],
  "/services/category/nothing": ["Category Not Found", BANNER],
  "/blog/nothing": ["Blog Post Not Found", BANNER],
};

/** The title, then each block's heading. Those within the owner's prose are not blocks. */
const blocks = (page: Page): Promise<string[]> =>
  page.locator("main :is(h1, h2):not(.prose *)").filter({ visible: true }).allTextContents();

test.use({ javaScriptEnabled: false });

test("each kind of page has its blocks in order, between the header and the footer", async ({ page, open }) => {
  for (const [path, expected] of Object.entries(BLOCKS)) {
    await open(path);
    expect.soft(await blocks(page), path).toEqual(expected);
    expect.soft(await link(emergencyBanner(page), NUMBER).count(), path).toBe(expected.includes(BANNER) ? 1 : 0);
    await expect(link(header(page), /^Emergency Call/), path).toBeVisible();
    await expect(footer(page).getByRole("heading"), path).toHaveText(["Our Services", "Quick Links", "Contact Info"]);
  }
});
