// The one route table, which React Router matches in V8. The cache, sitemap, link check and export all follow from it.

import { NOT_FOUND_PATH } from "./routes/not-found/screens.ts";
import type { View } from "./views.ts";

/** `id` is the folder in `routes/` whose `loader.server.ts` gives the page its data. */
export interface Route {
  id: string;
  path: string;
  view: View;
}

/** A fixed address comes before a pattern that would fit it. */
export const routes: Route[] = [
  { id: "home", path: "/", view: "routes/home" },
  { id: "services", path: "/services", view: "routes/services" },
  { id: "service-category", path: "/services/category/:slug", view: "routes/service-category" },
  { id: "service", path: "/services/:slug", view: "routes/service" },
  { id: "service-in-city", path: "/services/:slug/:city", view: "routes/service" },
  { id: "locations", path: "/locations", view: "routes/locations" },
  { id: "city", path: "/locations/:slug", view: "routes/city" },
  { id: "suburb", path: "/locations/:city/:slug", view: "routes/suburb" },
  { id: "contact", path: "/contact", view: "routes/contact" },
  { id: "reviews", path: "/reviews", view: "routes/reviews" },
  { id: "blog", path: "/blog", view: "routes/blog" },
  { id: "blog-category", path: "/blog/category/:slug", view: "routes/blog" },
  { id: "blog-tag", path: "/blog/tag/:slug", view: "routes/blog" },
  { id: "post", path: "/blog/:slug", view: "routes/post" },
  { id: "sitemap", path: "/sitemap", view: "routes/sitemap" },
  { id: "text-page", path: "/:slug", view: "routes/text-page" },
  { id: "not-found", path: NOT_FOUND_PATH, view: "routes/not-found" },
];

export const REDIRECTS = { "/services/category": "/services", "/blog/category": "/blog", "/blog/tag": "/blog" };
