import type { Boot } from "../page.ts";
import { withQuery } from "../rules/query.ts";
import { escapeHtml, inlineJson } from "./escape.ts";
import { structuredData } from "./structured-data.ts";
import { variantOf } from "./variant.ts";

/** Matches every tag that `headOf` writes, so that navigation can replace them. */
export const PAGE_TAGS =
  'meta[name="description"],meta[name="robots"],meta[property],link[rel="canonical"],script[type="application/ld+json"]';

export interface Head {
  title: string;
  tagsHtml: string;
}

/** The server and client navigation both use this, so the two cannot differ. */
export function headOf({ site, page, query }: Boot): Head {
  const { firm, brand } = site;
  const { labels, isFiltered, pageNumber } = variantOf(page, query);
  const suffix = labels.length > 0 ? ` (${labels.join(", ")})` : "";
  const description = escapeHtml(page.description + suffix);
  const isPost = page.view === "post";
  const image = firm.baseUrl + ((isPost && page.props.post.shareImage) || brand.shareImage);

  let tagsHtml = `<meta name="description" content="${description}">`;
  if (!firm.indexable || page.noindex || isFiltered) tagsHtml += '<meta name="robots" content="noindex">';
  if (page.view !== "notFound") {
    const url = escapeHtml(firm.baseUrl + withQuery(page.path, { page: isFiltered ? null : pageNumber }));
    tagsHtml +=
      `<link rel="canonical" href="${url}">` +
      openGraph("url", url) +
      openGraph("type", isPost ? "article" : "website") +
      openGraph("title", escapeHtml(page.title + suffix)) +
      openGraph("description", description) +
      openGraph("image", escapeHtml(image)) +
      openGraph("site_name", escapeHtml(firm.name)) +
      openGraph("locale", "en_GB") +
      `<script type="application/ld+json">${inlineJson(structuredData(page, site))}</script>`;
  }
  return { title: `${page.title}${suffix} | ${firm.name}`, tagsHtml };
}

function openGraph(property: string, escaped: string): string {
  return `<meta property="og:${property}" content="${escaped}">`;
}
