import type { PricesData } from "../../components/Prices.tsx";
import type { ServiceCardData } from "../../components/ServiceCards.tsx";
import type { Point } from "../../generated.ts";
import type { LinkTo } from "../../page.ts";
import { categoryLink, HOME, SERVICES, serviceCard, serviceLink } from "../../server/links.ts";
import type { Loader } from "../../server/loader.ts";
import { priceList } from "../../server/prices.ts";
import { wordsFor } from "../../server/words.ts";

const POPULAR = 6;

export interface Data {
  categories: (ServiceCardData & { services: LinkTo[] })[];
  prices?: PricesData;
  popular: ServiceCardData[];
  whyChoose: Point[];
}

export const loader: Loader<Data> = {
  list: ({ services }) => (services.length > 0 ? [SERVICES] : []),
  words: ["services", "price_list", "trust"],
  load(catalogue) {
    const [{ services, stockedCategories, wording }, say] = [catalogue, wordsFor(catalogue)];
    if (services.length === 0) return null;
    return {
      path: SERVICES.href,
      title: say("services.title"),
      description: say("services.introduction"),
      crumbs: [HOME, SERVICES],
      data: {
        categories: stockedCategories.map((category) => ({
          ...categoryLink(category),
          description: category.description,
          icon: category.icon,
          services: category.services.map(serviceLink),
        })),
        prices: priceList(catalogue),
        popular: services.slice(0, POPULAR).map(serviceCard),
        whyChoose: wording.whyChoose,
      },
    };
  },
};
