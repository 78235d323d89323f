import type { CityCardData } from "../../components/CityCards.tsx";
import { cityCard, HOME, LOCATIONS } from "../../server/links.ts";
import type { Loader } from "../../server/loader.ts";

export interface Data {
  cities: CityCardData[];
}

export const loader: Loader<Data> = {
  params: ["q", "show"],
  list: ({ cities }) => (cities.length > 0 ? [LOCATIONS] : []),
  load({ cities }) {
    if (cities.length === 0) return null;
    return {
      path: LOCATIONS.href,
      title: "Areas We Cover",
      description:
        "Type your town or postcode to see whether we cover it, and find the number to ring for a locksmith near you.",
      crumbs: [HOME, LOCATIONS],
      data: { cities: cities.map(cityCard) },
    };
  },
};
