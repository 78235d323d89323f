import type { PricedService } from "../../components/PopularServices.tsx";
import type { ServiceCardData } from "../../components/ServiceCards.tsx";
import type { Service, Suburb } from "../../generated.ts";
import type { LinkTo } from "../../page.ts";
import { suburbKey } from "../../rules/contact.ts";
import { plainWords } from "../../rules/text.ts";
import { cityLink, LOCATIONS, localServices, popularServices, serviceLink, suburbLink } from "../../server/links.ts";
import type { Loader } from "../../server/loader.ts";
import { service } from "../../server/structured-data.ts";

export interface Data {
  suburb: Pick<Suburb, "name" | "aboutHtml">;
  city: LinkTo;
  others: LinkTo[];
  services: ServiceCardData[];
  popular: PricedService[];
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
  list: ({ cities }) => cities.flatMap((city) => city.suburbs.map((suburb) => suburbLink(city, suburb))),
  load(catalogue, request) {
    const city = catalogue.city.get(request.city ?? "");
    const suburb = city?.suburbs.find(({ slug }) => slug === request.slug);
    if (!city || !suburb) return null;
    const { name, description, aboutHtml } = suburb;
    const link = suburbLink(city, suburb);
    const branch = catalogue.branches.find(({ id }) => id === city.branch);
    const title = `Locksmith in ${name}, ${city.name}`;
    const common = catalogue.wording.commonServices.map((name) => ({
      name,
      named: serviceNamed(catalogue.services, name),
    }));
    const popular = popularServices(catalogue.services);
    // The page has three lists of services, so this one begins with those that the other two leave out.
    const isNamed = (other: Service): boolean =>
      common.some(({ named }) => named === other) || popular.some(({ href }) => href === serviceLink(other).href);
    const unnamed = catalogue.services.filter((other) => !isNamed(other));
    return {
      path: link.href,
      title,
      description,
      search: suburb.search,
      branch,
      quote: { place: `${name}, ${city.name}`, query: { place: suburbKey(city.slug, name) } },
      responseTime: city.responseTime,
      crumbs: [LOCATIONS, cityLink(city), link],
      cityBanner: city.banner,
      structuredData: [
        service(catalogue.firm, { ...link, name: title }, description, { "@type": "Place", name }, branch),
      ],
      data: {
        suburb: { name, aboutHtml },
        city: cityLink(city),
        others: city.suburbs.filter((other) => other !== suburb).map((other) => suburbLink(city, other)),
        services: localServices([...unnamed, ...catalogue.services.filter(isNamed)]),
        popular,
        commonServices: common.map(({ name, named }) => ({ name, href: named && serviceLink(named).href })),
      },
    };
  },
};
