// Facts about the sample site that several tests share.

import { type APIRequestContext, expect } from "@playwright/test";

export const PHONE = { width: 390, height: 844 };
export const DESKTOP = { width: 1280, height: 800 };

export const BASE_URL = "https://www.example.com";
export const FIRM = "Latch & Lantern Locksmiths";
export const NUMBER = /0808 157 0247/;
export const NUMBER_HREF = "tel:+448081570247";

/** One address for each layout, empty and not-found states included. */
export const PAGE_TYPES = {
  home: "/",
  services: "/services",
  category: "/services/category/emergency-services",
  service: "/services/emergency-lockouts",
  locations: "/locations",
  "empty search": "/locations?q=ZZ9",
  city: "/locations/london",
  suburb: "/locations/london/camden",
  contact: "/contact",
  reviews: "/reviews?page=9",
  blog: "/blog",
  post: "/blog/ts-007-star-ratings-explained",
  about: "/about",
  terms: "/terms",
  sitemap: "/sitemap",
  "not found": "/no-such-page",
};

export async function sitemapPaths(request: APIRequestContext, part = /^\//): Promise<string[]> {
  const xml = await (await request.get("/sitemap.xml")).text();
  const urls = [...xml.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, url = ""]) => url);
  expect(urls.filter((url) => !url.startsWith(`${BASE_URL}/`))).toEqual([]);
  const paths = urls.map((url) => url.slice(BASE_URL.length)).filter((path) => part.test(path));
  expect(paths).not.toEqual([]);
  return paths;
}
