// What /locations shows for a query. The loader and the browser both work it out here, so they agree.

import type { CityCardData } from "../../components/CityCards.tsx";
import { type Coverage, type CoveredCity, coverageOf } from "../../rules/coverage.ts";
import { batchQuery, batchStart, LOCATIONS_BATCH, postcodeLabel } from "../../rules/locations.ts";
import type { Query } from "../../rules/query.ts";

export interface Listing {
  answer?: Omit<Coverage, "cities">;
  total: number;
  /** How many cities come before `cards`, which is one batch. */
  start: number;
  cards: CityCardData[];
}

/** Queries that differ only in how much of a batch they show need the same data. */
export function tidied({ q, show }: Query, cityCount: number): Query {
  return { q: q?.trim(), ...batchQuery(batchStart(show, cityCount)) };
}

const prepared = new WeakMap<CoveredCity[], (search: string) => Coverage>();

export function listingOf(all: CoveredCity[], { q, show }: Query): Listing {
  const cover = prepared.get(all) ?? coverageOf(all);
  prepared.set(all, cover);
  const { cities, ...answer } = q ? cover(q) : { cities: all };
  const start = batchStart(show, cities.length);
  return {
    answer: "verdict" in answer ? answer : undefined,
    total: cities.length,
    start,
    cards: cities.slice(start, start + LOCATIONS_BATCH).map(({ href, name, description, postcodeAreas }) => ({
      href,
      name,
      description,
      postcode: postcodeLabel(postcodeAreas),
    })),
  };
}
