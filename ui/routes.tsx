// The one route table, which React Router matches in V8 and in the browser.
// The cache, sitemap, link check and export all follow from it.

import type { RouteObject } from "react-router-dom";
import { BlogPage } from "./routes/blog/BlogPage.tsx";
import { CityPage } from "./routes/city/CityPage.tsx";
import { ContactPage } from "./routes/contact/ContactPage.tsx";
import { HomePage } from "./routes/home/HomePage.tsx";
import { LocationsPage } from "./routes/locations/LocationsPage.tsx";
import { NotFoundPage } from "./routes/not-found/NotFoundPage.tsx";
import { NOT_FOUND_PATH } from "./routes/not-found/screens.ts";
import { PostPage } from "./routes/post/PostPage.tsx";
import { ReviewsPage } from "./routes/reviews/ReviewsPage.tsx";
import { ServicePage } from "./routes/service/ServicePage.tsx";
import { CategoryPage } from "./routes/service-category/CategoryPage.tsx";
import { ServicesPage } from "./routes/services/ServicesPage.tsx";
import { SitemapPage } from "./routes/sitemap/SitemapPage.tsx";
import { SuburbPage } from "./routes/suburb/SuburbPage.tsx";
import { TextPage } from "./routes/text-page/TextPage.tsx";

/** `id` is the folder in `routes/` whose `loader.server.ts` gives the page its data. */
export type Route = RouteObject & { id: string; path: string };

export const routes: Route[] = [
  { id: "home", path: "/", element: <HomePage /> },
  { id: "services", path: "/services", element: <ServicesPage /> },
  { id: "service-category", path: "/services/category/:slug", element: <CategoryPage /> },
  { id: "service", path: "/services/:slug", element: <ServicePage /> },
  { id: "service-in-city", path: "/services/:slug/:city", element: <ServicePage /> },
  { id: "locations", path: "/locations", element: <LocationsPage /> },
  { id: "city", path: "/locations/:slug", element: <CityPage /> },
  { id: "suburb", path: "/locations/:city/:slug", element: <SuburbPage /> },
  { id: "contact", path: "/contact", element: <ContactPage /> },
  { id: "reviews", path: "/reviews", element: <ReviewsPage /> },
  { id: "blog", path: "/blog", element: <BlogPage /> },
  { id: "blog-category", path: "/blog/category/:slug", element: <BlogPage /> },
  { id: "blog-tag", path: "/blog/tag/:slug", element: <BlogPage /> },
  { id: "post", path: "/blog/:slug", element: <PostPage /> },
  { id: "sitemap", path: "/sitemap", element: <SitemapPage /> },
  { id: "text-page", path: "/:slug", element: <TextPage /> },
  { id: "not-found", path: NOT_FOUND_PATH, element: <NotFoundPage /> },
];

export const REDIRECTS = { "/services/category": "/services", "/blog/category": "/blog", "/blog/tag": "/blog" };
