import { knownSubject } from "../rules/contact.ts";
import { LOCATIONS_STEP, visibleCount } from "../rules/locations.ts";
import type { Query } from "../rules/query.ts";
import { reviewQuery } from "../rules/reviews.ts";

export interface Variant {
  /** What sets this view apart from the plain page, for its title and description. */
  labels: string[];
  /** Filtered views are kept out of search engines. A later page of a whole list is not one. */
  isFiltered: boolean;
  pageNumber: number | null;
}

/** `query` holds only parameters that the page reads. */
export function variantOf(query: Query): Variant {
  const { q: search, rating: stars, page } = reviewQuery(query);
  const shown = visibleCount(query.show);
  const filters = [
    search && `Search: ${search}`,
    stars && `Rated ${stars}/5`,
    shown > LOCATIONS_STEP && `First ${shown}`,
    knownSubject(query.subject),
  ].filter((label) => typeof label === "string" && label !== "") as string[];
  const pageNumber = page ? Number(page) : null;
  return {
    labels: pageNumber ? [...filters, `Page ${pageNumber}`] : filters,
    isFiltered: filters.length > 0 || Boolean(query.service || query.place),
    pageNumber,
  };
}
