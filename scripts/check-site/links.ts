// Following each page's links and pictures. Every address is asked for once.

import { unescape as percentDecode } from "node:querystring";
import type { Page } from "@playwright/test";
import { type Fault, reason } from "./fault.ts";
import { anchors } from "./in-page.ts";
import type { Visit } from "./page.ts";
import { onSite, request, type Site } from "./site.ts";

interface Target {
  failure?: string;
  /** Absent when the address redirects to another site. */
  type?: string;
  /** Where a page was found, after any redirects. */
  page?: URL;
  html?: string;
  anchors?: string[];
}

async function load(site: Site, url: URL): Promise<Target> {
  const response = await request(site, url);
  const type = response.headers.get("content-type") ?? "no content type";
  if (response.ok && type.startsWith("text/html"))
    return { type, page: new URL(response.url), html: await response.text() };
  await response.body?.cancel();
  if (response.ok) return { type };
  return response.status < 400 ? {} : { failure: `answered ${response.status}` };
}

export interface LinkChecker {
  check(visits: Visit[]): Promise<Fault[]>;
  /** The pages that the links have led to so far, leaving out searches and filters. */
  pagesFound(): string[];
}

/** `parser` is any blank tab. */
export function linkChecker(site: Site, parser: Page): LinkChecker {
  const targets = new Map<string, Target>();

  async function faultOf(kind: "link" | "image", href: string, path: string): Promise<Fault | undefined> {
    if (!URL.canParse(href, site.origin + path)) return { path, kind, detail: `${href} is not an address` };
    const url = onSite(site, new URL(href, site.origin + path));
    if (!url) return;
    const address = url.pathname + url.search;
    const target: Target =
      targets.get(address) ?? (await load(site, url).catch((error) => ({ failure: reason(error) })));
    targets.set(address, target);

    if (target.failure) return { path, kind, detail: `${href} ${target.failure}` };
    if (kind === "image" && target.type && !target.type.startsWith("image/")) {
      return { path, kind, detail: `${href} is ${target.type}, not a picture` };
    }
    // "#", "#top" and text fragments need no element, and a PDF's "#page=2" is its own affair.
    const fragment = percentDecode(url.hash.slice(1).replace(/:~:.*/, ""));
    if (!target.html || /^(top)?$/i.test(fragment)) return;
    target.anchors ??= await parser.evaluate(anchors, target.html);
    if (!target.anchors.includes(fragment)) return { path, kind: "fragment", detail: `${href} names no element` };
  }

  return {
    async check(visits) {
      const faults: (Fault | undefined)[] = [];
      for (const { path, links, images } of visits) {
        for (const href of new Set(links)) faults.push(await faultOf("link", href, path));
        for (const href of new Set(images)) faults.push(await faultOf("image", href, path));
      }
      return faults.filter((fault) => fault !== undefined);
    },
    pagesFound: () =>
      [...targets.values()].flatMap(({ page }) =>
        page && /^(\?page=\d+)?$/.test(page.search) ? [page.pathname + page.search] : [],
      ),
  };
}
