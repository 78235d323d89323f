import type { TextPage } from "../../generated.ts";
import { loadSections } from "../../sections/sections.server.ts";
import { HOME, textPageLink } from "../../server/links.ts";
import type { Loader } from "../../server/loader.ts";
import { LEGAL_PAGES, TERMS } from "../../server/site.ts";
import { artFor } from "../../themes/art.server.ts";
import type { Claims } from "./About.tsx";

export interface Data {
  bodyHtml: string;
  image: TextPage["image"];
  photos: TextPage["photos"];
  /** The one place where a firm that works from home shows its street. */
  address?: string;
  /** The owner's page named `about` also shows the firm's claims. */
  about?: Claims;
}

export const loader: Loader<Data> = {
  words: ["about"],
  hasSections: true,
  list: ({ pages }) => pages.map((page) => ({ ...textPageLink(page), noindex: page.noindex })),
  load(catalogue, { slug = "" }) {
    const { textPage, trust, privateAddress } = catalogue;
    const page = textPage.get(slug);
    if (!page) return null;
    const { title, description, search, bodyHtml, image, photos } = page;
    const link = textPageLink(page);
    const sections = loadSections(catalogue, page.sections);
    return {
      path: link.href,
      title,
      description,
      search,
      noindex: page.noindex || undefined,
      crumbs: [HOME, link],
      art: !image && (slug === "about" || sections.length > 0) ? artFor(catalogue, "about") : undefined,
      hidesEmergencyBanner: LEGAL_PAGES.includes(slug) || page.sections.some(({ isUsual }) => !isUsual),
      sections,
      data: {
        bodyHtml,
        image,
        photos,
        address: slug === TERMS ? (privateAddress ?? undefined) : undefined,
        about: slug === "about" ? { years: trust.years, jobs: trust.jobs, badges: trust.badges } : undefined,
      },
    };
  },
};
