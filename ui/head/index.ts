import type { Boot, Page } from "../page.ts";
import { isNotFound } from "../routes/not-found/screens.ts";
import { withQuery } from "../rules/query.ts";
import { escapeHtml, inlineJson } from "./escape.ts";
import { variantOf } from "./variant.ts";

/** Matches every tag that this file writes, so that navigation can replace them. */
export const PAGE_TAGS =
  'meta[name="description"],meta[name="robots"],meta[property],link[rel="canonical"],script[type="application/ld+json"]';

export interface Head {
  title: string;
  tagsHtml: string;
}

/** The server and client navigation both use this, so the two cannot differ. */
export function headOf({ site, page, query }: Boot): Head {
  const { firm, brand } = site;
  const { labels, isFiltered, pageNumber } = variantOf(query);
  const suffix = labels.length > 0 ? ` (${labels.join(", ")})` : "";
  const title = (page.search?.title ?? page.title) + suffix;
  const description = escapeHtml((page.search?.description ?? page.description) + suffix);
  const image = firm.baseUrl + (page.article ?? brand).shareImage;

  let tagsHtml = `<meta name="description" content="${description}">`;
  if (!firm.indexable || page.noindex || isFiltered) tagsHtml += '<meta name="robots" content="noindex">';
  if (!isNotFound(page)) {
    const url = escapeHtml(firm.baseUrl + withQuery(page.path, { page: isFiltered ? null : pageNumber }));
    tagsHtml +=
      `<link rel="canonical" href="${url}">` +
      openGraph("url", url) +
      openGraph("type", page.article ? "article" : "website") +
      openGraph("title", escapeHtml(title)) +
      openGraph("description", description) +
      openGraph("image", escapeHtml(image)) +
      openGraph("site_name", escapeHtml(firm.name)) +
      openGraph("locale", "en_GB");
  }
  return { title: page.search?.title ? title : `${title} | ${firm.name}`, tagsHtml };
}

/** Kept apart from the head, so that it can follow the page and never delay the phone number. */
export function structuredDataHtml({ structuredData }: Page): string {
  const json = inlineJson({ "@context": "https://schema.org", "@graph": structuredData });
  return structuredData ? `<script type="application/ld+json">${json}</script>` : "";
}

function openGraph(property: string, escaped: string): string {
  return `<meta property="og:${property}" content="${escaped}">`;
}
