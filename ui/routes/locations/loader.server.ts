import type { CityCardData } from "../../components/CityCards.tsx";
import { type Coverage, type CoveredCity, coverageOf } from "../../rules/coverage.ts";
import { batchQuery, LOCATIONS_BATCH } from "../../rules/locations.ts";
import type { Catalogue } from "../../server/catalogue.ts";
import { cityLink, HOME, LOCATIONS, suburbLink } from "../../server/links.ts";
import type { Loader } from "../../server/loader.ts";
import { answerListing, type Listing, listingOf } from "./listing.ts";

export interface Data {
  listing: Listing;
  cityCount: number;
  /** The postcode grid of a search. Otherwise it is made from the listing's cards. */
  tiles?: Omit<CityCardData, "description">[];
}

function coveredCities({ cities, branches }: Catalogue): CoveredCity[] {
  return cities.map((city) => {
    const { description, postcodeAreas, otherNames, nearbyAreas, responseTime } = city;
    const districts = [
      ...city.suburbs.map((suburb) => suburbLink(city, suburb)),
      ...city.neighbourhoods.map((name) => ({ name })),
    ];
    const phone = branches.find(({ id }) => id === city.branch)?.phone;
    return { ...cityLink(city), description, postcodeAreas, otherNames, districts, nearbyAreas, responseTime, phone };
  });
}

interface Prepared {
  cities: CoveredCity[];
  cover(search: string): Coverage;
}

const prepared = new WeakMap<Catalogue, Prepared>();

function prepare(catalogue: Catalogue): Prepared {
  const known = prepared.get(catalogue);
  if (known) return known;
  const cities = coveredCities(catalogue);
  const made = { cities, cover: coverageOf(cities) };
  prepared.set(catalogue, made);
  return made;
}

export const loader: Loader<Data> = {
  params: ["q", "show"],
  list: ({ cities }) =>
    Array.from({ length: Math.ceil(cities.length / LOCATIONS_BATCH) }, (_, batch) => ({
      href: LOCATIONS.href,
      query: batchQuery(batch * LOCATIONS_BATCH),
      noindex: batch > 0,
    })),
  searchFile: (catalogue) => prepare(catalogue).cities,
  load(catalogue, { query: { q = "", show } }) {
    const { cities, cover } = prepare(catalogue);
    if (cities.length === 0) return null;
    const search = q.trim();
    const tiles = search ? listingOf(cities, "", undefined).cards.map(({ description, ...tile }) => tile) : undefined;
    return {
      path: LOCATIONS.href,
      title: "Areas We Cover",
      description:
        "Type your town or postcode to see whether we cover it, and find the number to ring for a locksmith near you.",
      crumbs: [HOME, LOCATIONS],
      data: {
        listing: search ? answerListing(cover(search), search, show) : listingOf(cities, "", show),
        cityCount: cities.length,
        tiles,
      },
    };
  },
};
