// What /locations shows for a search. The loader and the browser both work it out here, so they agree.

import type { CityCardData } from "../../components/CityCards.tsx";
import type { Coverage, CoveredCity } from "../../rules/coverage.ts";
import { batchStart, LOCATIONS_BATCH } from "../../rules/locations.ts";

export interface Listing {
  search: string;
  answer?: Omit<Coverage, "cities">;
  total: number;
  /** How many cities come before `cards`, which is one batch. */
  start: number;
  cards: CityCardData[];
}

export function listingOf(cities: CoveredCity[], search: string, show: string | undefined): Listing {
  const start = batchStart(show, cities.length);
  const cards = cities
    .slice(start, start + LOCATIONS_BATCH)
    .map(({ href, name, description, postcodeAreas }) => ({ href, name, description, postcode: postcodeAreas[0] }));
  return { search, total: cities.length, start, cards };
}

export function answerListing({ cities, ...answer }: Coverage, search: string, show: string | undefined): Listing {
  return { ...listingOf(cities, search, show), answer };
}
