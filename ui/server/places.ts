// What the pages of a town and of its suburbs share.

import type { Popular } from "../components/PopularServices.tsx";
import type { ServiceCardData } from "../components/ServiceCards.tsx";
import type { City, Service, ServiceInCity } from "../generated.ts";
import type { LinkTo } from "../page.ts";
import { excerpt } from "../rules/text.ts";
import type { Catalogue } from "./catalogue.ts";
import { serviceInCityHref, serviceLink } from "./links.ts";
import { hasPriceList, jobPriced, leadingPrice } from "./prices.ts";
import { wordsFor } from "./words.ts";

const LOCAL_SERVICES = 4;
const POPULAR_SERVICES = 3;

export const isVisit = ({ doneAt }: Service): boolean => doneAt === "customer" || doneAt === "both";

/** A town that is visited by timetable gets no emergency work, unless the owner has written a page for it. */
export function isOfferedIn(city: City, service: Service): boolean {
  if (!isVisit(service) || city.notOffered.includes(service.slug)) return false;
  return !(service.emergency && city.local.visitDays) || pageFor(city, service) !== undefined;
}

export function pageFor(city: City, { slug }: Service): ServiceInCity | undefined {
  return city.servicePages.find(({ service }) => service === slug);
}

/** To the service's page for this town, where it has one. */
export function localLink(city: City, service: Service): LinkTo {
  return pageFor(city, service)
    ? { href: serviceInCityHref(service, city), name: service.title }
    : serviceLink(service);
}

/** Those with a page for this town, and then the first visits until there are four. */
export function localServices(city: City, services: Service[]): ServiceCardData[] {
  const own = services.filter(
    (service) => (isOfferedIn(city, service) || service.doneAt === "post") && pageFor(city, service),
  );
  const others = services.filter((service) => isOfferedIn(city, service) && !own.includes(service));
  return [...own, ...others].slice(0, Math.max(own.length, LOCAL_SERVICES)).map((service) => ({
    ...localLink(city, service),
    icon: service.icon,
    description: excerpt(
      pageFor(city, service)?.description ?? city.local.summaries?.[service.slug] ?? service.description,
    ),
  }));
}

export function shopServices(city: City, services: Service[]): LinkTo[] {
  return services.filter(({ doneAt }) => doneAt === "shop").map((service) => localLink(city, service));
}

/** The first three visits. A firm with fewer has nothing to single out. */
export function popularServices(catalogue: Catalogue, city: City): Popular {
  const visits = catalogue.services.filter((service) => isOfferedIn(city, service));
  const shown = (visits.length < POPULAR_SERVICES ? [] : visits.slice(0, POPULAR_SERVICES)).map((service) => ({
    service,
    job: jobPriced(catalogue, pageFor(city, service)?.price ?? service.price, city.local),
  }));
  const isListed = hasPriceList(catalogue);
  return {
    services: shown.map(({ service, job }) => ({
      ...localLink(city, service),
      icon: service.icon,
      ...leadingPrice(catalogue, job, service, city.local),
    })),
    vat: isListed
      ? wordsFor(catalogue)(shown.some(({ job }) => job?.plusVat) ? "prices.vat_of_others" : "prices.vat")
      : undefined,
    hasPriceList: isListed,
    hasUnpriced: shown.some(({ job, service }) =>
      job ? !job.amount : !(service.emergency && catalogue.firm.prices.rates.length > 0),
    ),
  };
}
