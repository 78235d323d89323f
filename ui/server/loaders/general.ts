import { SUBJECTS } from "../../rules/contact.ts";
import { reviewFilter, reviewPage } from "../../rules/reviews.ts";
import {
  CONTACT,
  categoryLink,
  cityCard,
  cityLink,
  HOME,
  REVIEWS,
  SITEMAP,
  serviceCard,
  serviceLink,
  textPageLink,
} from "../links.ts";
import type { Loader } from "../routes.ts";
import { LEGAL_PAGES, legalPages, mainPages } from "../site.ts";

const ON_HOME = { chips: 4, services: 6, cities: 3 };
const CITIES_ON_SITEMAP = 3;

export const home: Loader = {
  list: () => [HOME],
  load: ({ firm, wording, trust, stockedCategories, services, cities }) => ({
    view: "home",
    path: "/",
    title: `Emergency Locksmith, ${firm.hours.emergency}`,
    description: wording.introduction,
    crumbs: [],
    hidesEmergencyBanner: true,
    props: {
      headline: wording.headline,
      introduction: wording.introduction,
      badges: trust.badges,
      accreditations: trust.accreditations,
      chips: stockedCategories.slice(0, ON_HOME.chips).map(categoryLink),
      services: services.slice(0, ON_HOME.services).map(serviceCard),
      whyChoose: wording.whyChoose,
      cities: cities.slice(0, ON_HOME.cities).map(cityCard),
      areas: cities.map((city) => city.name),
    },
  }),
};

export const contact: Loader = {
  params: ["subject"],
  list: () => [CONTACT, ...SUBJECTS.map((subject) => ({ ...CONTACT, query: { subject }, noindex: true }))],
  load: ({ firm, cities }) => ({
    view: "contact",
    path: CONTACT.href,
    title: "Contact Us",
    description: `Ring ${firm.phone.display} for an emergency locksmith, or email ${firm.name} for a quote. Our address, opening hours and service areas.`,
    crumbs: [HOME, CONTACT],
    props: { areas: cities.map((city) => city.name) },
  }),
};

export const reviews: Loader = {
  params: ["q", "rating", "page"],
  list({ reviews, firm }) {
    if (reviews.length === 0) return [];
    const { pageCount } = reviewPage(reviews, reviewFilter({}), firm);
    return Array.from({ length: pageCount }, (_, at) =>
      at === 0 ? REVIEWS : { ...REVIEWS, query: { page: String(at + 1) } },
    );
  },
  load: ({ firm, reviews, faqs }) =>
    reviews.length === 0
      ? null
      : {
          view: "reviews",
          path: REVIEWS.href,
          title: "Customer Reviews",
          description: `What customers say about ${firm.name}. Search the reviews by place or job, or filter them by rating.`,
          crumbs: [HOME, REVIEWS],
          props: { reviews, faqs },
        },
};

export const sitemap: Loader = {
  list: () => [SITEMAP],
  load: (catalogue) => ({
    view: "sitemap",
    path: SITEMAP.href,
    title: "Sitemap",
    description: `Find your way around ${catalogue.firm.name}: the main pages, service categories, locations and every service.`,
    crumbs: [HOME, SITEMAP],
    props: {
      groups: [
        { title: "Main Pages", links: [...mainPages(catalogue), ...legalPages(catalogue)] },
        { title: "Service Categories", links: catalogue.stockedCategories.map(categoryLink) },
        { title: "Locations", links: catalogue.cities.slice(0, CITIES_ON_SITEMAP).map(cityLink) },
        { title: "All Services", links: catalogue.services.map(serviceLink) },
      ].filter((group) => group.links.length > 0),
    },
  }),
};

export const textPage: Loader = {
  list: ({ pages }) => pages.map(textPageLink),
  load({ textPage, trust, wording }, { slug }) {
    const page = textPage.get(slug);
    if (!page) return null;
    const { title, description, bodyHtml } = page;
    const link = textPageLink(page);
    const common = { path: link.href, title, description, crumbs: [HOME, link] };
    return slug === "about"
      ? { ...common, view: "about", props: { bodyHtml, trust, whyChoose: wording.whyChoose } }
      : { ...common, view: "text", props: { bodyHtml }, hidesEmergencyBanner: LEGAL_PAGES.includes(slug) };
  },
};
