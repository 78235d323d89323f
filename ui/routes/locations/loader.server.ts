import type { ListData } from "../../browser/use-results.ts";
import type { CityCardData } from "../../components/CityCards.tsx";
import type { CoveredCity } from "../../rules/coverage.ts";
import { batchQuery, LOCATIONS_BATCH } from "../../rules/locations.ts";
import type { Catalogue } from "../../server/catalogue.ts";
import { cityLink, HOME, LOCATIONS, suburbLink } from "../../server/links.ts";
import type { Loader } from "../../server/loader.ts";
import { pageFacts, wordsFor } from "../../server/words.ts";
import { artFor } from "../../themes/art.server.ts";
import { type Listing, listingOf, tidied } from "./listing.ts";

export interface Data extends ListData<Listing> {
  cityCount: number;
  /** The postcode grid of a search. Otherwise it is made from the listing's cards. */
  tiles?: Omit<CityCardData, "description">[];
}

function coveredCities({ cities, branches }: Catalogue): CoveredCity[] {
  return cities.map((city) => {
    const { description, postcodeAreas, otherNames, nearbyAreas } = city;
    const { words, rates, visitDays, visitTimes } = pageFacts(city.local, ["areas"]);
    const facts = rates || Object.keys(words ?? {}).length > 0 ? { words, rates, visitDays, visitTimes } : undefined;
    const districts = [
      ...city.suburbs.map((suburb) => suburbLink(city, suburb)),
      ...city.neighbourhoods.map((name) => ({ name })),
    ];
    const own = branches.find(({ id }) => id === city.branch);
    const branch = own && { name: own.name, phone: own.phone };
    const where = city.where ?? undefined;
    return { ...cityLink(city), where, description, postcodeAreas, otherNames, districts, nearbyAreas, facts, branch };
  });
}

const prepared = new WeakMap<Catalogue, CoveredCity[]>();

function searchFile(catalogue: Catalogue): CoveredCity[] {
  const cities = prepared.get(catalogue) ?? coveredCities(catalogue);
  prepared.set(catalogue, cities);
  return cities;
}

export const loader: Loader<Data> = {
  words: ["areas"],
  params: ["q", "show"],
  list: ({ cities }) =>
    Array.from({ length: Math.ceil(cities.length / LOCATIONS_BATCH) }, (_, batch) => ({
      href: LOCATIONS.href,
      query: batchQuery(batch * LOCATIONS_BATCH),
      noindex: batch > 0,
    })),
  searchFile,
  load(catalogue, { query }) {
    const cities = searchFile(catalogue);
    if (cities.length === 0) return null;
    const answered = tidied(query, cities.length);
    const tiles = answered.q ? listingOf(cities, {}).cards.map(({ description, ...tile }) => tile) : undefined;
    const say = wordsFor(catalogue);
    return {
      path: LOCATIONS.href,
      title: say("areas.title"),
      description: say("areas.description"),
      art: artFor(catalogue, "wide"),
      hidesEmergencyBanner: true,
      // The answer may be for a town with days of its own.
      hidesNextVisits: cities.some(({ facts }) => facts?.visitDays) || undefined,
      crumbs: [HOME, LOCATIONS],
      data: { answered, results: listingOf(cities, answered), cityCount: cities.length, tiles },
    };
  },
};
