import type { ServiceCardData } from "../../components/ServiceCards.tsx";
import type { Point } from "../../generated.ts";
import { categoryLink, HOME, SERVICES, serviceCard } from "../../server/links.ts";
import type { Loader } from "../../server/loader.ts";

const POPULAR = 6;

export interface Data {
  categories: ServiceCardData[];
  popular: ServiceCardData[];
  whyChoose: Point[];
}

export const loader: Loader<Data> = {
  list: ({ services }) => (services.length > 0 ? [SERVICES] : []),
  load({ services, stockedCategories, wording }) {
    if (services.length === 0) return null;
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
        })),
        popular: services.slice(0, POPULAR).map(serviceCard),
        whyChoose: wording.whyChoose,
      },
    };
  },
};
