// Requests to the site under test, and to no other.

import type { Page } from "@playwright/test";
import { reason } from "./fault.ts";

const MOST_REDIRECTS = 10;

export interface Site {
  /** Where the site is being checked. */
  origin: string;
  /** What its sitemap calls it, which differs for a local or staging copy. */
  publicOrigin: string;
  timeoutMs: number;
}

/** The address on the site under test, or null if it belongs elsewhere, as `tel:` and outside links do. */
export function onSite({ origin, publicOrigin }: Site, url: URL): URL | null {
  const isOurs = /^https?:$/.test(url.protocol) && [origin, publicOrigin].includes(url.origin);
  return isOurs ? new URL(origin + url.pathname + url.search + url.hash) : null;
}

/** Follows redirects within the site. One that leaves it is returned as it is. */
export async function request(site: Site, start: URL): Promise<Response> {
  let url = start;
  for (let count = 0; count <= MOST_REDIRECTS; count++) {
    const response = await fetch(url, { redirect: "manual", signal: AbortSignal.timeout(site.timeoutMs) });
    const location = response.status >= 300 && response.status < 400 && response.headers.get("location");
    const next = location && onSite(site, new URL(location, url));
    if (!next) return response;
    await response.body?.cancel();
    url = next;
  }
  throw new Error(`more than ${MOST_REDIRECTS} redirects`);
}

/** The sitemap's addresses, as it writes them. `parser` is any blank tab. */
export async function readSitemap(site: Site, parser: Page): Promise<URL[]> {
  const url = new URL("/sitemap.xml", site.origin);
  const response = await request(site, url).catch((error: unknown) => {
    throw new Error(`Could not reach ${site.origin}: ${reason(error)}`);
  });
  const location = response.headers.get("location");
  if (location) throw new Error(`${url} redirects to ${location}. Check that site instead.`);
  if (!response.ok) throw new Error(`${url} answered ${response.status}, so there is no list of pages to check.`);

  const text = await response.text();
  if (!text.includes("<urlset")) throw new Error(`${url} is not a list of pages.`);

  const listed = await parser.evaluate(
    (xml) =>
      [...new DOMParser().parseFromString(xml, "text/xml").querySelectorAll("url > loc")].map((loc) => loc.textContent),
    text,
  );
  return listed.map((address) => {
    if (!address || !URL.canParse(address)) throw new Error(`${url} lists "${address}", which is not a full address.`);
    return new URL(address);
  });
}
