import type { LinkTo, Site } from "../page.ts";
import type { Catalogue } from "./catalogue.ts";
import {
  BLOG,
  CONTACT,
  categoryLink,
  HOME,
  LOCATIONS,
  REVIEWS,
  SERVICES,
  SITEMAP,
  serviceLink,
  textPageLink,
} from "./links.ts";

const FOOTER_SERVICES = 5;
export const LEGAL_PAGES = ["privacy", "terms"];

/** The main pages. A section with no content has no page. */
export function mainPages({ services, cities, posts, reviews, pages }: Catalogue): LinkTo[] {
  const when = (items: unknown[], link: LinkTo): LinkTo[] => (items.length > 0 ? [link] : []);
  return [
    HOME,
    ...when(services, SERVICES),
    ...when(cities, LOCATIONS),
    ...when(reviews, REVIEWS),
    ...when(posts, BLOG),
    ...pages.filter((page) => !LEGAL_PAGES.includes(page.slug)).map(textPageLink),
    CONTACT,
  ];
}

export function legalPages({ pages }: Catalogue): LinkTo[] {
  return pages.filter((page) => LEGAL_PAGES.includes(page.slug)).map(textPageLink);
}

export function siteOf(catalogue: Catalogue, version: string): Site {
  const quickLinks = mainPages(catalogue);
  const inMenu = ["/", "/services", "/locations", "/blog", "/about", "/contact"];
  return {
    version,
    firm: catalogue.firm,
    brand: catalogue.brand,
    categories: catalogue.stockedCategories.map((category) => ({ ...categoryLink(category), icon: category.icon })),
    footerServices: catalogue.services.slice(0, FOOTER_SERVICES).map(serviceLink),
    menu: quickLinks.filter((link) => inMenu.includes(link.href)),
    quickLinks,
    legalLinks: [...legalPages(catalogue), SITEMAP],
  };
}
