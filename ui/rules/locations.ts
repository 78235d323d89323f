import { wholeNumber } from "./query.ts";
import { containing } from "./text.ts";

export const LOCATIONS_STEP = 12;

export interface Searchable {
  name: string;
  postcodeAreas: string[];
  suburbNames: string[];
}

/** The opening letters of a full or partial postcode: `SW` for `sw1a 1aa`. */
export function postcodeArea(search: string): string | null {
  const compact = search.replace(/\s/g, "").toUpperCase();
  return /^([A-Z]{1,2})(\d[A-Z\d]?(\d[A-Z]{0,2})?)?$/.exec(compact)?.[1] ?? null;
}

/** Cities that cover the postcode come first, then those that hold the text. */
export function searchCities<City extends Searchable>(cities: City[], search: string): City[] {
  const area = postcodeArea(search);
  const matches = containing(search);
  const covers = (city: City): boolean => area !== null && city.postcodeAreas.includes(area);
  const mentions = (city: City): boolean => matches([city.name, ...city.postcodeAreas, ...city.suburbNames]);
  return [...cities.filter(covers), ...cities.filter((city) => !covers(city) && mentions(city))];
}

export function visibleCount(show: string | undefined): number {
  return Math.ceil((wholeNumber(show) ?? 1) / LOCATIONS_STEP) * LOCATIONS_STEP;
}
