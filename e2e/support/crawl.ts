import { type APIRequestContext, expect, type Page } from "@playwright/test";
import { type Reading, read } from "./document.ts";

export type Crawl = Map<string, Reading & { html: string }>;

/** Follows every link from the home page, running no script. It fails on a broken link, fragment or image. */
export async function crawl(page: Page, request: APIRequestContext): Promise<Crawl> {
  const pages: Crawl = new Map();
  const referrers = new Map([["/", "the start"]]);
  const fragments: [path: string, id: string][] = [];

  for (const [path, referrer] of referrers) {
    const response = await request.get(path, { maxRedirects: 0 });
    expect(response.status(), `${path}, linked from ${referrer}`).toBe(200);
    const html = await response.text();
    const reading = await read(page, html);
    pages.set(path, { ...reading, html });
    for (const href of reading.links.filter((href) => !/^(tel|mailto|https):/.test(href))) {
      const [address, id] = href.split("#");
      const target = address || path;
      if (!referrers.has(target)) referrers.set(target, path);
      if (id !== undefined) fragments.push([target, id]);
    }
  }

  expect(fragments.filter(([path, id]) => !pages.get(path)?.ids.includes(id))).toEqual([]);
  for (const image of new Set([...pages.values()].flatMap(({ images }) => images))) {
    const response = await request.get(image);
    expect(`${response.status()} ${response.headers()["content-type"]}`, image).toMatch(/^200 image\//);
  }
  return pages;
}
