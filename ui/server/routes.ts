// The one route table. The sitemap, cache, link check and export all follow from it.

import { matchPath } from "react-router-dom";
import { type Missing, notFound } from "../not-found.ts";
import type { Page } from "../page.ts";
import type { Param, Query } from "../rules/query.ts";
import type { Catalogue } from "./catalogue.ts";
import * as blog from "./loaders/blog.ts";
import * as general from "./loaders/general.ts";
import * as locations from "./loaders/locations.ts";
import * as services from "./loaders/services.ts";

export interface Request {
  slug: string;
  suburb: string;
  query: Query;
}

/** A loader is pure: content and address in, the page's data or `null` out. */
export interface Loader {
  load(catalogue: Catalogue, request: Request): Page | null;
  /** The pages that exist. */
  list(catalogue: Catalogue): Listing[];
  params?: Param[];
}

export interface Listing {
  href: string;
  query?: Query;
  noindex?: boolean;
}

export interface ListedPage {
  path: string;
  query: Query;
  params: Param[];
  indexable: boolean;
}

/** The first match wins. The last column is the screen for an unknown slug. */
const ROUTES: [path: string, loader: Loader, missing?: Missing][] = [
  ["/", general.home],
  ["/services", services.index],
  ["/services/category/:slug", services.category, "category"],
  ["/services/:slug", services.detail, "service"],
  ["/locations", locations.index],
  ["/locations/:slug", locations.city, "location"],
  ["/locations/:slug/:suburb", locations.suburb, "location"],
  ["/contact", general.contact],
  ["/reviews", general.reviews],
  ["/blog", blog.index],
  ["/blog/category/:slug", blog.category],
  ["/blog/tag/:slug", blog.tag],
  ["/blog/:slug", blog.post, "post"],
  ["/sitemap", general.sitemap],
  ["/:slug", general.textPage],
];

export const REDIRECTS = { "/services/category": "/services", "/blog/category": "/blog", "/blog/tag": "/blog" };

export const NOT_FOUND_RULES = [
  ...ROUTES.filter(([pattern]) => pattern.includes(":")).map(([pattern, , missing]) => ({
    pattern,
    path: missing ? pattern.replace(/:\w+/g, "_") : "/404",
  })),
  { pattern: "*", path: "/404" },
];

/** matchPath compiles its pattern on every call, so each route has a quick test that rules most paths out. */
const MATCHERS = ROUTES.map(([pattern, loader, missing = "page"]) => ({
  mayMatch: new RegExp(`^${pattern.replace(/:\w+/g, "[^/]+")}/*$`),
  pattern,
  loader,
  missing,
}));

export function loadPage(catalogue: Catalogue, path: string, query: Query): Page {
  for (const { mayMatch, pattern, loader, missing } of MATCHERS) {
    if (!mayMatch.test(path)) continue;
    const match = matchPath({ path: pattern, caseSensitive: true }, path);
    if (!match) continue;
    const { slug = "", suburb = "" } = match.params;
    const page = loader.load(catalogue, { slug, suburb, query });
    return page ? { ...page, params: loader.params } : notFound(missing);
  }
  return notFound("page");
}

export function listPages(catalogue: Catalogue): ListedPage[] {
  return ROUTES.flatMap(([, { list, params = [] }]) =>
    list(catalogue).map(({ href, query = {}, noindex }) => ({ path: href, query, params, indexable: !noindex })),
  );
}

/** The fixed segments that follow `prefix`, which content cannot use as slugs. */
export function slugsTakenUnder(prefix: string): string[] {
  const next = ROUTES.filter(([path]) => path.startsWith(prefix)).map(
    ([path]) => path.slice(prefix.length).split("/")[0] ?? "",
  );
  return next.filter((segment) => segment !== "" && !segment.startsWith(":"));
}
