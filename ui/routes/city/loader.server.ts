import type { Popular } from "../../components/PopularServices.tsx";
import type { ServiceCardData } from "../../components/ServiceCards.tsx";
import type { StoryCard } from "../../components/Stories.tsx";
import type { City, Point, Review } from "../../generated.ts";
import type { LinkTo } from "../../page.ts";
import { reviewsForCity } from "../../rules/reviews.ts";
import { placeNames } from "../../rules/words.ts";
import { cityLink, LOCATIONS, suburbLink } from "../../server/links.ts";
import type { Loader } from "../../server/loader.ts";
import { localServices, popularServices, shopServices } from "../../server/places.ts";
import { storyCards } from "../../server/stories.ts";
import { areaOf, service } from "../../server/structured-data.ts";
import { wordsFor } from "../../server/words.ts";
import { artFor } from "../../themes/art.server.ts";

export interface Data {
  city: Pick<City, "name" | "postcodeAreas" | "neighbourhoods" | "image" | "aboutHtml">;
  suburbs: LinkTo[];
  /** An area is a link when it has a page of its own. */
  nearby: { name: string; href: string | null }[];
  services: ServiceCardData[];
  inShop: LinkTo[];
  popular: Popular;
  stories: StoryCard[];
  whyChoose: Point[];
  reviews: Review[];
}

export const loader: Loader<Data> = {
  missing: "location",
  words: ["town", "price_list", "quote", "shop", "trust"],
  list: ({ cities }) => cities.map(cityLink),
  load(catalogue, { slug = "" }) {
    const city = catalogue.city.get(slug);
    if (!city) return null;
    const { name, description, postcodeAreas, neighbourhoods, image, aboutHtml } = city;
    const link = cityLink(city);
    const branch = catalogue.branches.find(({ id }) => id === city.branch);
    const names = placeNames(city);
    const title = wordsFor(catalogue, city.local)("town.title", names);
    const nearbyCity = (area: string): string | null => {
      const other = catalogue.cityNamed.get(area);
      return other ? cityLink(other).href : null;
    };
    return {
      path: link.href,
      title,
      description,
      search: city.search,
      branch,
      quote: { where: names.in_place, query: { place: slug } },
      local: city.local,
      names,
      art: artFor(catalogue, "wide"),
      crumbs: [LOCATIONS, link],
      cityBanner: city.banner,
      structuredData: [service(catalogue.firm, { ...link, name: title }, description, areaOf(city), branch)],
      data: {
        city: { name, postcodeAreas, neighbourhoods, image, aboutHtml },
        suburbs: city.suburbs.map((suburb) => suburbLink(city, suburb)),
        nearby: city.nearbyAreas.map((area) => ({ name: area, href: nearbyCity(area) })),
        services: localServices(city, catalogue.services),
        inShop: shopServices(city, catalogue.services),
        popular: popularServices(catalogue, city),
        stories: storyCards(catalogue, { city }),
        whyChoose: city.local.whyChoose ?? catalogue.wording.whyChoose,
        reviews: reviewsForCity(catalogue.reviews, name),
      },
    };
  },
};
