// The HTML around the React tree.

import type { BundleIndex, Content } from "../generated.ts";
import { escapeHtml, inlineJson } from "../head/escape.ts";
import { type Head, structuredDataHtml } from "../head/index.ts";
import { BOOT_ID, type Boot, type Site } from "../page.ts";
import type { Stylesheets } from "./stylesheet.ts";

export interface Shell extends Pick<Content, "verification" | "analytics"> {
  site: Site;
  index: BundleIndex;
  styles: Stylesheets;
}

export function opening({ site: { brand }, styles, verification }: Shell, head: Head): string {
  const svgIcon = brand.logo.src.endsWith(".svg")
    ? `<link rel="icon" type="image/svg+xml" href="${brand.logo.src}">`
    : "";
  return (
    '<!doctype html><html lang="en-GB"><head><meta charset="utf-8">' +
    '<meta name="viewport" content="width=device-width,initial-scale=1">' +
    // iOS would otherwise turn numbers into links, changing the markup before hydration.
    '<meta name="format-detection" content="telephone=no">' +
    `<title>${escapeHtml(head.title)}</title><style>${styles.first}</style>${head.tagsHtml}` +
    `<meta name="theme-color" content="${brand.colour}"><meta name="twitter:card" content="summary_large_image">` +
    `<link rel="icon" sizes="192x192" href="${brand.icon}">${svgIcon}<link rel="apple-touch-icon" href="${brand.icon}">` +
    `<link rel="preload" as="font" type="font/woff2" crossorigin href="/assets/${styles.font}">` +
    (verification ? `<meta name="google-site-verification" content="${escapeHtml(verification)}">` : "") +
    '</head><body><div id="root">'
  );
}

/** Every page repeats the site, which is most of its JSON. */
const siteJson = new WeakMap<Site, string>();

function bootJson({ site, page, query }: Boot): string {
  const json = siteJson.get(site) ?? inlineJson(site);
  siteJson.set(site, json);
  return `{"site":${json},"page":${inlineJson({ ...page, art: undefined, css: undefined })},"query":${inlineJson(query)}}`;
}

/** With no `boot`, the page is left as plain HTML. Scripts come last, so that they compete with neither it nor its first photo. */
export function closing({ site, index, analytics }: Shell, boot: Boot | null): string {
  const app = boot
    ? `${structuredDataHtml(boot.page)}<script type="application/json" id="${BOOT_ID}">${bootJson(boot)}</script>` +
      // Named here, the chunks download beside the entry that imports them, and not a round trip later.
      [...new Set([index.app, ...(index.chunks[boot.page.view] ?? [])])]
        .map((name) => `<link rel="modulepreload" href="/assets/${name}" fetchpriority="low">`)
        .join("") +
      `<script type="module" src="/assets/${index.client}" fetchpriority="low"></script>`
    : "";
  const reload = index.reload ? `<script type="module" src="/assets/${index.reload}?${site.version}"></script>` : "";
  const counter = analytics
    ? `<script async src="/assets/${index.counter}" data-service="${analytics.service}" data-endpoint="${escapeHtml(analytics.endpoint)}" data-site="${escapeHtml(analytics.site)}"></script>`
    : "";
  return `</div>${counter}${app}${reload}</body></html>`;
}
