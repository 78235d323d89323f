import type { LinkTo, Site } from "../page.ts";
import { keepsHours } from "../rules/schedule.ts";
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
import { SHARED_GROUPS, wordsIn } from "./words.ts";

const FOOTER_SERVICES = 5;
export const TERMS = "terms";
export const LEGAL_PAGES = ["privacy", TERMS];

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

function shopHours({ firm: { shop, hours }, branches }: Catalogue): Site["shops"] {
  const own = shop ? [{ week: shop.isCallHours ? undefined : shop.week }] : [];
  const others = branches.flatMap(({ name, week }) =>
    week && (keepsHours(hours) || hours.pause) ? { name, week } : [],
  );
  return own.length + others.length > 0 ? [...own, ...others] : undefined;
}

export function siteOf(catalogue: Catalogue, version: string): Site {
  const main = mainPages(catalogue);
  const { mainMenu, footerMenu } = catalogue.wording;
  const inMenu = ["/", "/services", "/locations", "/blog", "/about", "/contact"];
  return {
    version,
    now: catalogue.now,
    isClockSet: catalogue.isClockSet || undefined,
    currentUntil: catalogue.currentUntil ?? undefined,
    firm: catalogue.firm,
    brand: catalogue.brand,
    words: wordsIn(catalogue.wording.words, SHARED_GROUPS),
    shops: shopHours(catalogue),
    categories: catalogue.stockedCategories.map((category) => ({ ...categoryLink(category), icon: category.icon })),
    footerServices: catalogue.services.slice(0, FOOTER_SERVICES).map(serviceLink),
    menu: mainMenu.length > 0 ? mainMenu : main.filter((link) => inMenu.includes(link.href)),
    quickLinks: footerMenu.length > 0 ? footerMenu : main,
    footerAddress: catalogue.textPage.has(TERMS) ? undefined : (catalogue.privateAddress ?? undefined),
    legalLinks: [...legalPages(catalogue), SITEMAP],
  };
}
