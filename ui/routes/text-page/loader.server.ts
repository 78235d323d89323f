import type { Point, TextPage, Trust } from "../../generated.ts";
import { artFor } from "../../server/art.ts";
import { HOME, textPageLink } from "../../server/links.ts";
import type { Loader } from "../../server/loader.ts";
import { LEGAL_PAGES, TERMS } from "../../server/site.ts";

export interface Data {
  bodyHtml: string;
  photos: TextPage["photos"];
  /** The one place where a firm that works from home shows its street. */
  address?: string;
  /** The owner's page named `about` also shows the firm's claims. */
  about?: { trust: Trust; whyChoose: Point[] };
}

export const loader: Loader<Data> = {
  words: ["about", "trust"],
  list: ({ pages }) => pages.map((page) => ({ ...textPageLink(page), noindex: page.noindex })),
  load({ firm, textPage, trust, wording, privateAddress }, { slug = "" }) {
    const page = textPage.get(slug);
    if (!page) return null;
    const { title, description, search, bodyHtml, photos } = page;
    const link = textPageLink(page);
    return {
      path: link.href,
      title,
      description,
      search,
      noindex: page.noindex || undefined,
      crumbs: [HOME, link],
      art: slug === "about" ? artFor(firm, "about") : undefined,
      hidesEmergencyBanner: LEGAL_PAGES.includes(slug),
      data: {
        bodyHtml,
        photos,
        address: slug === TERMS ? (privateAddress ?? undefined) : undefined,
        about: slug === "about" ? { trust, whyChoose: wording.whyChoose } : undefined,
      },
    };
  },
};
