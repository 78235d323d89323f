// The routes' components. Each is a chunk of its own, named for its folder.

import type { ComponentType } from "react";
import { NotFoundPage } from "./routes/not-found/NotFoundPage.tsx";

const IMPORTS = {
  "routes/home": async () => (await import("./routes/home/HomePage.tsx")).HomePage,
  "routes/services": async () => (await import("./routes/services/ServicesPage.tsx")).ServicesPage,
  "routes/service-category": async () => (await import("./routes/service-category/CategoryPage.tsx")).CategoryPage,
  "routes/service": async () => (await import("./routes/service/ServicePage.tsx")).ServicePage,
  "routes/locations": async () => (await import("./routes/locations/LocationsPage.tsx")).LocationsPage,
  "routes/city": async () => (await import("./routes/city/CityPage.tsx")).CityPage,
  "routes/suburb": async () => (await import("./routes/suburb/SuburbPage.tsx")).SuburbPage,
  "routes/contact": async () => (await import("./routes/contact/ContactPage.tsx")).ContactPage,
  "routes/reviews": async () => (await import("./routes/reviews/ReviewsPage.tsx")).ReviewsPage,
  "routes/blog": async () => (await import("./routes/blog/BlogPage.tsx")).BlogPage,
  "routes/post": async () => (await import("./routes/post/PostPage.tsx")).PostPage,
  "routes/sitemap": async () => (await import("./routes/sitemap/SitemapPage.tsx")).SitemapPage,
  "routes/text-page": async () => (await import("./routes/text-page/TextPage.tsx")).TextPage,
  "routes/not-found": async () => NotFoundPage,
};

export type View = keyof typeof IMPORTS;
export const VIEWS = Object.keys(IMPORTS) as View[];

// Any page can turn out not to exist, so that screen is always at hand.
const loaded = new Map<View, ComponentType>([["routes/not-found", NotFoundPage]]);

/** Pages render with no Suspense, so their component is loaded first. */
export async function loadView(view: View): Promise<void> {
  loaded.set(view, await IMPORTS[view]());
}

export function componentOf(view: View): ComponentType {
  const component = loaded.get(view);
  if (!component) throw new Error(`${view} is not loaded`);
  return component;
}
