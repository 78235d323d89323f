import type { LinkTo } from "../../page.ts";
import type { Catalogue } from "../../server/catalogue.ts";
import { categoryLink, cityLink, HOME, SITEMAP, serviceLink } from "../../server/links.ts";
import type { Loader } from "../../server/loader.ts";
import { legalPages, mainPages } from "../../server/site.ts";
import { wordsFor } from "../../server/words.ts";

const SAMPLE_CITIES = 3;

export interface Data {
  groups: { title: string; links: LinkTo[] }[];
}

function cityLinks({ firm, cities }: Catalogue): LinkTo[] {
  return (firm.sample ? cities.slice(0, SAMPLE_CITIES) : cities).map(cityLink);
}

export const loader: Loader<Data> = {
  list: () => [SITEMAP],
  load: (catalogue) => ({
    path: SITEMAP.href,
    title: "Sitemap",
    description: wordsFor(catalogue)("other.sitemap_introduction"),
    crumbs: [HOME, SITEMAP],
    data: {
      groups: [
        { title: "Main Pages", links: [...mainPages(catalogue), ...legalPages(catalogue)] },
        { title: "Service Categories", links: catalogue.stockedCategories.map(categoryLink) },
        { title: "Locations", links: cityLinks(catalogue) },
        { title: "All Services", links: catalogue.services.map(serviceLink) },
      ].filter((group) => group.links.length > 0),
    },
  }),
};
