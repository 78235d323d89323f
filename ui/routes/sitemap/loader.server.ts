import type { Service } from "../../generated.ts";
import type { LinkTo } from "../../page.ts";
import { type Named, placeNames } from "../../rules/words.ts";
import type { Catalogue } from "../../server/catalogue.ts";
import { categoryLink, cityLink, HOME, SITEMAP, serviceInCityHref, serviceLink } from "../../server/links.ts";
import type { Loader } from "../../server/loader.ts";
import { pageFor } from "../../server/places.ts";
import { legalPages, mainPages } from "../../server/site.ts";
import { wordsFor } from "../../server/words.ts";

const SAMPLE_CITIES = 3;

export interface Data {
  groups: { title: string; links: LinkTo[] }[];
}

function cityLinks({ firm, cities }: Catalogue): LinkTo[] {
  return (firm.sample ? cities.slice(0, SAMPLE_CITIES) : cities).map(cityLink);
}

function withTowns(catalogue: Catalogue, service: Service): LinkTo[] {
  const towns = catalogue.citiesWithPages.filter((city) => pageFor(city, service));
  const name = (city: Named): string =>
    wordsFor(catalogue)("service.in_town", { service: service.title, ...placeNames(city) });
  return [serviceLink(service), ...towns.map((city) => ({ href: serviceInCityHref(service, city), name: name(city) }))];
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
        { title: "All Services", links: catalogue.services.flatMap((service) => withTowns(catalogue, service)) },
      ].filter((group) => group.links.length > 0),
    },
  }),
};
