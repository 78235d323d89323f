import type { Popular } from "../../components/PopularServices.tsx";
import type { ServiceCardData } from "../../components/ServiceCards.tsx";
import type { Service, Suburb } from "../../generated.ts";
import type { LinkTo } from "../../page.ts";
import { suburbKey } from "../../rules/contact.ts";
import { plainWords } from "../../rules/text.ts";
import { placeNames } from "../../rules/words.ts";
import { cityLink, LOCATIONS, suburbLink } from "../../server/links.ts";
import type { Loader } from "../../server/loader.ts";
import { isOfferedIn, localLink, localServices, popularServices, shopServices } from "../../server/places.ts";
import { service } from "../../server/structured-data.ts";
import { wordsFor } from "../../server/words.ts";
import { artFor } from "../../themes/art.server.ts";
import { loader as town } from "../city/loader.server.ts";

export interface Data {
  suburb: Pick<Suburb, "aboutHtml">;
  city: LinkTo;
  /** Such as "in Leeds". */
  inCity: string;
  others: LinkTo[];
  services: ServiceCardData[];
  inShop: LinkTo[];
  popular: Popular;
  /** One is a link when it names a service. */
  commonServices: { name: string; href?: string }[];
}

const singular = (name: string): string => plainWords(name).replace(/s$/, "");

/** By its title, or else by a label that its reviews use: "Lock Replacements" may be filed under installation. */
function serviceNamed(services: Service[], name: string): Service | undefined {
  const isIt = (other: string): boolean => singular(other) === singular(name);
  return services.find(({ title }) => isIt(title)) ?? services.find(({ reviewLabels }) => reviewLabels.some(isIt));
}

export const loader: Loader<Data> = {
  missing: "location",
  words: town.words,
  list: ({ cities }) => cities.flatMap((city) => city.suburbs.map((suburb) => suburbLink(city, suburb))),
  load(catalogue, request) {
    const city = catalogue.city.get(request.city ?? "");
    const suburb = city?.suburbs.find(({ slug }) => slug === request.slug);
    if (!city || !suburb) return null;
    const { name, description, aboutHtml } = suburb;
    const link = suburbLink(city, suburb);
    const branch = catalogue.branches.find(({ id }) => id === city.branch);
    const withTown = placeNames(suburb, city);
    const title = wordsFor(catalogue, city.local)("town.title", withTown);
    const common = catalogue.wording.commonServices
      .map((name) => ({
        name,
        named: serviceNamed(catalogue.services, name),
      }))
      .filter(({ named }) => !named || isOfferedIn(city, named));
    const popular = popularServices(catalogue, city);
    // The page has three lists of services, so this one begins with those that the other two leave out.
    const isNamed = (other: Service): boolean =>
      common.some(({ named }) => named === other) ||
      popular.services.some(({ href }) => href === localLink(city, other).href);
    const unnamed = catalogue.services.filter((other) => !isNamed(other));
    return {
      path: link.href,
      title,
      description,
      search: suburb.search,
      branch,
      quote: { where: withTown.in_place, query: { place: suburbKey(city.slug, name) } },
      local: city.local,
      names: placeNames(suburb),
      art: artFor(catalogue, "wide"),
      crumbs: [LOCATIONS, cityLink(city), link],
      cityBanner: city.banner,
      structuredData: [
        service(catalogue.firm, { ...link, name: title }, description, { "@type": "Place", name }, branch),
      ],
      data: {
        suburb: { aboutHtml },
        city: cityLink(city),
        inCity: placeNames(city).in_place,
        others: city.suburbs.filter((other) => other !== suburb).map((other) => suburbLink(city, other)),
        services: localServices(city, [...unnamed, ...catalogue.services.filter(isNamed)]),
        inShop: shopServices(city, catalogue.services),
        popular,
        commonServices: common.map(({ name, named }) => ({ name, href: named && localLink(city, named).href })),
      },
    };
  },
};
