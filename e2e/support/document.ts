// What a search engine reads in a document.

import type { APIRequestContext, Page } from "@playwright/test";

export interface Head {
  titles: string[];
  descriptions: string[];
  canonicals: string[];
  robots: string[];
  openGraph: string[][];
  jsonLd: string[];
}

export interface Reading {
  head: Head;
  h1s: string[];
  ids: string[];
  links: string[];
  images: string[];
}

/** Reads `html` without running it or, given none, the page as it now stands. */
export function read(page: Page, html?: string): Promise<Reading> {
  return page.evaluate((source) => {
    const root = source ? new DOMParser().parseFromString(source, "text/html") : document;
    const all = (selector: string, attribute?: string): string[] =>
      [...root.querySelectorAll(selector)].map(
        (tag) => (attribute ? tag.getAttribute(attribute) : tag.textContent) ?? "",
      );
    const contents = all("meta[property]", "content");
    return {
      head: {
        titles: all("title"),
        descriptions: all('meta[name="description"]', "content"),
        canonicals: all('link[rel="canonical"]', "href"),
        robots: all('meta[name="robots"]', "content"),
        openGraph: all("meta[property]", "property").map((name, at) => [name, contents[at] ?? ""]),
        jsonLd: all('script[type="application/ld+json"]'),
      },
      h1s: all("h1"),
      ids: all("[id]", "id"),
      links: all("a", "href"),
      images: [...all("img", "src"), ...all('link[rel*="icon"]', "href")],
    };
  }, html);
}

export async function servedHead(page: Page, request: APIRequestContext, path: string): Promise<Head> {
  // The open page's policy would refuse another page's styles, even in a parsed copy.
  const html = (await (await request.get(path)).text()).replace(/<style\b.*?<\/style>/gs, "");
  return (await read(page, html)).head;
}
