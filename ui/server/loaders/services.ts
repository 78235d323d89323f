import { relatedServices } from "../../rules/related.ts";
import { reviewsForService } from "../../rules/reviews.ts";
import { categoryLink, HOME, SERVICES, serviceCard, serviceLink } from "../links.ts";
import type { Loader } from "../routes.ts";

const POPULAR = 6;

export const index: Loader = {
  list: ({ services }) => (services.length > 0 ? [SERVICES] : []),
  load: ({ services, stockedCategories, wording }) =>
    services.length === 0
      ? null
      : {
          view: "services",
          path: SERVICES.href,
          title: "Locksmith Services",
          description: "Everything we do for locks, doors and security, with our prices set out before you ring.",
          crumbs: [HOME, SERVICES],
          props: {
            categories: stockedCategories.map((category) => ({
              ...categoryLink(category),
              description: category.description,
              icon: category.icon,
            })),
            popular: services.slice(0, POPULAR).map(serviceCard),
            whyChoose: wording.whyChoose,
          },
        },
};

export const category: Loader = {
  list: ({ category }) =>
    [...category.values()].map((group) => ({ ...categoryLink(group), noindex: group.services.length === 0 })),
  load(catalogue, { slug }) {
    const group = catalogue.category.get(slug);
    if (!group) return null;
    const link = categoryLink(group);
    return {
      view: "category",
      path: link.href,
      title: group.name,
      description: group.description,
      crumbs: catalogue.services.length > 0 ? [HOME, SERVICES, link] : [HOME, link],
      noindex: group.services.length === 0,
      props: { icon: group.icon, services: group.services.map(serviceCard) },
    };
  },
};

export const detail: Loader = {
  list: ({ services }) => services.map(serviceLink),
  load(catalogue, { slug }) {
    const service = catalogue.service.get(slug);
    if (!service) return null;
    const link = serviceLink(service);
    const parents = catalogue.stockedCategories.filter((group) => group.id === service.category).map(categoryLink);
    const { icon, callToAction, features, emergency, price, whatToDoNow, image, aboutHtml, faqs, process } = service;
    // The title is only a stand-in: "Lock Installation" would also claim "Smart Lock Installation".
    const labels = service.reviewLabels.length > 0 ? service.reviewLabels : [service.title];
    return {
      view: "service",
      path: link.href,
      title: service.title,
      description: service.description,
      crumbs: [HOME, SERVICES, ...parents, link],
      responseTime: service.responseTime,
      props: {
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
