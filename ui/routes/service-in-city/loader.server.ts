import { placeNames } from "../../rules/words.ts";
import { cityLink, HOME, SERVICES, serviceInCityHref, serviceLink } from "../../server/links.ts";
import type { Loader } from "../../server/loader.ts";
import { pageFor } from "../../server/places.ts";
import { jobPriced } from "../../server/prices.ts";
import * as jsonLd from "../../server/structured-data.ts";
import { wordsFor } from "../../server/words.ts";
import { type Data, servicePage, loader as whole } from "../service/loader.server.ts";

/** Only where the owner has written one. */
export const loader: Loader<Data> = {
  words: whole.words,
  list: ({ cities, service }) =>
    cities.flatMap((city) =>
      city.servicePages.flatMap((page) => {
        const found = service.get(page.service);
        return found ? { href: serviceInCityHref(found, city) } : [];
      }),
    ),
  load(catalogue, request) {
    const [service, city] = [catalogue.service.get(request.slug ?? ""), catalogue.city.get(request.city ?? "")];
    const own = service && city && pageFor(city, service);
    if (!own) return null;
    const { description, aboutHtml, image, faqs, local, search } = own;
    const price = own.price ?? service.price;
    const page = servicePage(catalogue, { ...service, aboutHtml, image, faqs, local, price, ...own.shared }, city);
    const names = { service: service.title, ...placeNames(city) };
    const link = { href: serviceInCityHref(service, city), name: wordsFor(catalogue, local, names)("service.in_town") };
    const branch = catalogue.branches.find(({ id }) => id === city.branch);
    const area = jsonLd.areaOf(city);
    // A price that travel may add to is not the whole of it.
    const offers = wordsFor(catalogue, local)("prices.travel")
      ? undefined
      : jsonLd.offer(catalogue, jobPriced(catalogue, price, local));
    return {
      ...page,
      path: link.href,
      title: link.name,
      description,
      search,
      names,
      branch,
      crumbs: [HOME, SERVICES, serviceLink(service), { ...link, name: city.name }],
      quote: { service: service.title, where: names.in_place, query: { service: service.slug, place: city.slug } },
      structuredData: [
        { ...jsonLd.service(catalogue.firm, link, description, area, branch), serviceType: service.title, offers },
        ...jsonLd.faqPage(faqs),
      ],
      data: {
        ...page.data,
        elsewhere: [
          { ...cityLink(city), name: wordsFor(catalogue, city.local, names)("town.title") },
          serviceLink(service),
        ],
      },
    };
  },
};
