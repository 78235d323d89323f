// What a site says, in its words and its structured data.

import type { APIRequestContext, Page } from "@playwright/test";
import { read } from "./document.ts";
import { sitemapPaths } from "./sample.ts";

/** The things of one type in the page's JSON-LD. */
export async function described(page: Page, type: string): Promise<Record<string, unknown>[]> {
  const graph: Record<string, unknown>[] = JSON.parse((await read(page)).head.jsonLd.join())["@graph"];
  return graph.filter((thing) => thing["@type"] === type);
}

/** What each page of the sitemap tells a visitor or a search engine, by path. */
export async function everyPage(page: Page, request: APIRequestContext): Promise<Map<string, string>> {
  const said = new Map<string, string>();
  for (const path of await sitemapPaths(request)) {
    const text = await page.evaluate(
      (html) => {
        const root = new DOMParser().parseFromString(html, "text/html");
        for (const code of root.querySelectorAll('style, script:not([type="application/ld+json"])')) code.remove();
        const words = [];
        const texts = root.createTreeWalker(root, NodeFilter.SHOW_TEXT);
        while (texts.nextNode()) words.push(texts.currentNode.textContent);
        for (const tag of root.querySelectorAll("meta, img, [aria-label]")) {
          words.push(...["content", "alt", "aria-label"].map((name) => tag.getAttribute(name)));
        }
        return words.join(" ").replace(/\s+/g, " ");
      },
      await (await request.get(path)).text(),
    );
    said.set(path, text);
  }
  return said;
}
