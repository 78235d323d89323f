import type { LinkTo } from "../../page.ts";
import { categoryLink, cityLink, HOME, SITEMAP, serviceLink } from "../../server/links.ts";
import type { Loader } from "../../server/loader.ts";
import { legalPages, mainPages } from "../../server/site.ts";

const CITIES_SHOWN = 3;

export interface Data {
  groups: { title: string; links: LinkTo[] }[];
}

export const loader: Loader<Data> = {
  list: () => [SITEMAP],
  load: (catalogue) => ({
    path: SITEMAP.href,
    title: "Sitemap",
    description: `Find your way around ${catalogue.firm.name}: the main pages, service categories, locations and every service.`,
    crumbs: [HOME, SITEMAP],
    data: {
      groups: [
        { title: "Main Pages", links: [...mainPages(catalogue), ...legalPages(catalogue)] },
        { title: "Service Categories", links: catalogue.stockedCategories.map(categoryLink) },
        { title: "Locations", links: catalogue.cities.slice(0, CITIES_SHOWN).map(cityLink) },
        { title: "All Services", links: catalogue.services.map(serviceLink) },
      ].filter((group) => group.links.length > 0),
    },
  }),
};
