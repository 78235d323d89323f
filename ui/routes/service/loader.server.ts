import type { ServiceCardData } from "../../components/ServiceCards.tsx";
import type { Review, Service } from "../../generated.ts";
import { relatedServices } from "../../rules/related.ts";
import { reviewsForService } from "../../rules/reviews.ts";
import { categoryLink, HOME, SERVICES, serviceLink } from "../../server/links.ts";
import type { Loader } from "../../server/loader.ts";
import * as jsonLd from "../../server/structured-data.ts";

export interface Data {
  service: Pick<
    Service,
    | "icon"
    | "callToAction"
    | "features"
    | "emergency"
    | "price"
    | "whatToDoNow"
    | "image"
    | "aboutHtml"
    | "faqs"
    | "process"
  >;
  reviews: Review[];
  related: ServiceCardData[];
}

export const loader: Loader<Data> = {
  missing: "service",
  list: ({ services }) => services.map(serviceLink),
  load(catalogue, { slug = "" }) {
    const service = catalogue.service.get(slug);
    if (!service) return null;
    const link = serviceLink(service);
    const parents = catalogue.stockedCategories.filter((group) => group.id === service.category).map(categoryLink);
    const { icon, callToAction, features, emergency, price, whatToDoNow, image, aboutHtml, faqs, process } = service;
    // The title is only a stand-in: "Lock Installation" would also claim "Smart Lock Installation".
    const labels = service.reviewLabels.length > 0 ? service.reviewLabels : [service.title];
    return {
      path: link.href,
      title: service.title,
      description: service.description,
      search: service.search,
      crumbs: [HOME, SERVICES, ...parents, link],
      quote: { service: service.title, query: { service: slug } },
      responseTime: service.responseTime,
      structuredData: [jsonLd.service(catalogue.firm, link, service.description), ...jsonLd.faqPage(faqs)],
      data: {
        service: { icon, callToAction, features, emergency, price, whatToDoNow, image, aboutHtml, faqs, process },
        reviews: reviewsForService(catalogue.reviews, labels),
        // No descriptions, which may quote a response time that this page overrides.
        related: relatedServices(service, catalogue.services).map((other) => ({
          ...serviceLink(other),
          icon: other.icon,
        })),
      },
    };
  },
};
