import type { Point, Trust } from "../../generated.ts";
import { HOME, textPageLink } from "../../server/links.ts";
import type { Loader } from "../../server/loader.ts";
import { LEGAL_PAGES } from "../../server/site.ts";

export interface Data {
  bodyHtml: string;
  /** The owner's page named `about` also shows the firm's claims. */
  about?: { trust: Trust; whyChoose: Point[] };
}

export const loader: Loader<Data> = {
  list: ({ pages }) => pages.map(textPageLink),
  load({ textPage, trust, wording }, { slug = "" }) {
    const page = textPage.get(slug);
    if (!page) return null;
    const { title, description, bodyHtml } = page;
    const link = textPageLink(page);
    return {
      path: link.href,
      title,
      description,
      crumbs: [HOME, link],
      hidesEmergencyBanner: LEGAL_PAGES.includes(slug),
      data: { bodyHtml, about: slug === "about" ? { trust, whyChoose: wording.whyChoose } : undefined },
    };
  },
};
