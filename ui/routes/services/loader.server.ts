import type { PriceLinks } from "../../components/PriceTable.tsx";
import type { ServiceCardData } from "../../components/ServiceCards.tsx";
import type { Point, Service } from "../../generated.ts";
import type { LinkTo } from "../../page.ts";
import { categoryLink, HOME, SERVICES, serviceCard, serviceLink } from "../../server/links.ts";
import type { Loader } from "../../server/loader.ts";

const POPULAR = 6;

export interface Data {
  categories: (ServiceCardData & { services: LinkTo[] })[];
  priceLinks: PriceLinks;
  popular: ServiceCardData[];
  whyChoose: Point[];
}

export const loader: Loader<Data> = {
  list: ({ services }) => (services.length > 0 ? [SERVICES] : []),
  load({ firm, services, stockedCategories, wording }) {
    if (services.length === 0) return null;
    const first = (isWanted: (service: Service) => boolean): string | null => {
      const service = services.find(isWanted);
      return service ? serviceLink(service).href : null;
    };
    return {
      path: SERVICES.href,
      title: "Locksmith Services",
      description: "Everything we do for locks, doors and security, with our prices set out before you ring.",
      crumbs: [HOME, SERVICES],
      data: {
        categories: stockedCategories.map((category) => ({
          ...categoryLink(category),
          description: category.description,
          icon: category.icon,
          services: category.services.map(serviceLink),
        })),
        priceLinks: {
          callOut: first(({ emergency }) => emergency),
          jobs: firm.prices.jobs.map(({ id }) => first(({ price }) => price === id)),
        },
        popular: services.slice(0, POPULAR).map(serviceCard),
        whyChoose: wording.whyChoose,
      },
    };
  },
};
