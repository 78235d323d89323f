import type { ServiceCardData } from "../../components/ServiceCards.tsx";
import type { Premises } from "../../components/Shop.tsx";
import type { StoryCard } from "../../components/Stories.tsx";
import type { City, Local, Review, Service } from "../../generated.ts";
import type { LinkTo } from "../../page.ts";
import { relatedServices } from "../../rules/related.ts";
import { reviewsForService } from "../../rules/reviews.ts";
import { placeNames } from "../../rules/words.ts";
import type { Catalogue } from "../../server/catalogue.ts";
import { categoryLink, HOME, SERVICES, serviceInCityHref, serviceLink } from "../../server/links.ts";
import type { LoadedPage, Loader } from "../../server/loader.ts";
import { isOfferedIn, isVisit, localLink, pageFor } from "../../server/places.ts";
import { hasPriceList, jobPriced, priceText } from "../../server/prices.ts";
import { storyCards } from "../../server/stories.ts";
import * as jsonLd from "../../server/structured-data.ts";
import { wordsFor } from "../../server/words.ts";

export interface Data {
  service: Pick<
    Service,
    | "icon"
    | "callToAction"
    | "features"
    | "emergency"
    | "doneAt"
    | "whatToDoNow"
    | "image"
    | "aboutHtml"
    | "faqs"
    | "process"
  >;
  price?: { text: string; label: string; hasAmount: boolean; vat?: string };
  hasPriceList: boolean;
  /** Where it is done, if not only at the customer's. */
  shops: Premises[];
  stories: StoryCard[];
  reviews: Review[];
  related: ServiceCardData[];
  /** Its pages for towns or, from one of those, the town's and the service's own. */
  elsewhere: LinkTo[];
}

/** A service's own words on what to send take the place of the firm's, and of its prompt in a message. */
export function withOwnWords({ local, whatToSend }: Service): Local {
  if (!whatToSend) return local;
  return { ...local, words: { ...local.words, "quote.what_to_send": whatToSend, "quote.message_end": "" } };
}

function shopsFor({ firm, branches }: Catalogue, { doneAt, shops }: Service, city?: City): Premises[] {
  if (doneAt === "customer" || doneAt === "post") return [];
  const does = (id: string): boolean => shops.length === 0 || shops.includes(id);
  const able = branches.filter(({ id }) => does(id));
  const own = able.filter(({ id }) => id === city?.branch);
  return own.length > 0 ? own : [...(firm.shop && does("main") ? [firm.shop] : []), ...able];
}

/** For the service as a whole, or in one town. */
export function servicePage(catalogue: Catalogue, service: Service, city?: City): LoadedPage<Data> {
  const link = serviceLink(service);
  const parents = catalogue.stockedCategories.filter((group) => group.id === service.category).map(categoryLink);
  const { icon, callToAction, features, emergency, doneAt, whatToDoNow, image, aboutHtml, faqs, process } = service;
  const say = wordsFor(catalogue, service.local, { service: service.title });
  const job = jobPriced(catalogue, service.price, service.local);
  // The title is only a stand-in: "Lock Installation" would also claim "Smart Lock Installation".
  const labels = service.reviewLabels.length > 0 ? service.reviewLabels : [service.title];
  const others = catalogue.services
    .filter(({ slug }) => slug !== service.slug)
    .filter((other) => !city || !isVisit(other) || isOfferedIn(city, other));
  return {
    path: link.href,
    title: service.title,
    description: service.description,
    search: service.search,
    crumbs: [HOME, SERVICES, ...parents, link],
    quote: { service: service.title, query: { service: service.slug } },
    local: withOwnWords(service),
    names: { service: service.title },
    structuredData: [jsonLd.service(catalogue.firm, link, service.description), ...jsonLd.faqPage(faqs)],
    data: {
      service: { icon, callToAction, features, emergency, doneAt, whatToDoNow, image, aboutHtml, faqs, process },
      price: job && {
        text: priceText(job, say),
        label: job.label,
        hasAmount: job.amount !== null,
        vat: job.amount ? say(job.plusVat ? "prices.vat_of_others" : "prices.vat") : undefined,
      },
      hasPriceList: hasPriceList(catalogue),
      shops: shopsFor(catalogue, service, city),
      stories: storyCards(catalogue, { service, city }),
      reviews: reviewsForService(catalogue.reviews, labels),
      // No descriptions, which may quote a response time that this page overrides.
      related: relatedServices(service, others).map((other) => ({
        ...(city ? localLink(city, other) : serviceLink(other)),
        icon: other.icon,
      })),
      elsewhere: catalogue.citiesWithPages
        .filter((town) => pageFor(town, service))
        .map((town) => ({
          href: serviceInCityHref(service, town),
          name: say("service.in_town", placeNames(town)),
        })),
    },
  };
}

export const loader: Loader<Data> = {
  missing: "service",
  words: ["service", "price_list", "quote", "shop", "trust"],
  list: ({ services }) => services.map(serviceLink),
  load(catalogue, { slug = "" }) {
    const service = catalogue.service.get(slug);
    return service ? servicePage(catalogue, service) : null;
  },
};
