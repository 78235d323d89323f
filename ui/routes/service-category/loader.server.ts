import type { ServiceCardData } from "../../components/ServiceCards.tsx";
import type { ContentIcon } from "../../generated.ts";
import { categoryLink, HOME, SERVICES, serviceCard } from "../../server/links.ts";
import type { Loader } from "../../server/loader.ts";

export interface Data {
  icon: ContentIcon;
  services: ServiceCardData[];
}

export const loader: Loader<Data> = {
  missing: "category",
  words: ["services"],
  list: ({ category }) =>
    [...category.values()].map((group) => ({ ...categoryLink(group), noindex: group.services.length === 0 })),
  load(catalogue, { slug = "" }) {
    const group = catalogue.category.get(slug);
    if (!group) return null;
    const link = categoryLink(group);
    return {
      path: link.href,
      title: group.name,
      description: group.description,
      search: group.search,
      crumbs: catalogue.services.length > 0 ? [HOME, SERVICES, link] : [HOME, link],
      noindex: group.services.length === 0,
      data: { icon: group.icon, services: group.services.map(serviceCard) },
    };
  },
};
