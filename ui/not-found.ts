import type { Page, Site } from "./page.ts";
import type { Query } from "./rules/query.ts";
import { reviewFilter, reviewPage } from "./rules/reviews.ts";

export const NOT_FOUND = {
  page: ["Page Not Found", "This door doesn't lead anywhere. The page may have moved, or the address may be mistyped."],
  location: ["Location not found", "Sorry, we couldn't find information about this location."],
  service: ["Service not found", "Sorry, we couldn't find information about this service."],
  category: ["Category Not Found", "The service category you're looking for doesn't exist."],
  post: ["Blog Post Not Found", "The blog post you're looking for doesn't exist."],
} as const;

export type Missing = keyof typeof NOT_FOUND;

export function notFound(missing: Missing): Page {
  const [title, description] = NOT_FOUND[missing];
  return { view: "notFound", props: { missing }, path: "", title, description, crumbs: [], noindex: true };
}

/** The page, unless the query asks for a page number that it does not have. */
export function orNotFound(page: Page, query: Query, site: Site): Page {
  if (page.view !== "reviews") return page;
  const filter = reviewFilter(query);
  return filter.page > reviewPage(page.props.reviews, filter, site.firm).pageCount ? notFound("page") : page;
}
