import { LOCAL_SERVICES } from "../../components/LocalServices.tsx";
import type { ServiceCardData } from "../../components/ServiceCards.tsx";
import type { Suburb } from "../../generated.ts";
import type { LinkTo } from "../../page.ts";
import { cityLink, LOCATIONS, serviceCard, suburbLink } from "../../server/links.ts";
import type { Loader } from "../../server/loader.ts";
import { service } from "../../server/structured-data.ts";

export interface Data {
  suburb: Pick<Suburb, "name" | "aboutHtml">;
  city: LinkTo;
  others: LinkTo[];
  services: ServiceCardData[];
  commonServices: string[];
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
    return {
      path: link.href,
      title,
      description,
      search: suburb.search,
      branch,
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
        services: catalogue.services.slice(0, LOCAL_SERVICES).map(serviceCard),
        commonServices: catalogue.wording.commonServices,
      },
    };
  },
};
