// Matches a document's sections to those on its page. The page has no marks for this: it only
// lists the kinds that it shows, in order, for its own hydration.

import { useEffect, useState } from "react";
import { BOOT_ID, type Boot, type Page } from "../../page.ts";
import { asFields, asList, asText } from "../forms/shape.ts";
import type { Entry, Json } from "../generated.ts";
import { useOverview } from "../store/index.ts";
import { isHidden, kindOf } from "./kinds.ts";

async function fetchPage(file: string, signal: AbortSignal): Promise<Page | undefined> {
  const response = await fetch(`/_editor/preview?${new URLSearchParams({ file })}`, { signal });
  const html = new DOMParser().parseFromString(await response.text(), "text/html");
  const boot: Boot | null = JSON.parse(html.getElementById(BOOT_ID)?.textContent ?? "null");
  return boot?.page;
}

/** The draft's page for `file`. The last one stays until the next arrives, and `isCurrent` says which it is. */
export function useDraftPage(file: string | undefined): { page?: Page; isCurrent: boolean } {
  const { revision } = useOverview();
  const [fetched, setFetched] = useState<{ file: string; revision: string; page?: Page }>();
  useEffect(() => {
    if (!file) return;
    const wanted = new AbortController();
    fetchPage(file, wanted.signal).then(
      (page) => setFetched({ file, revision, page }),
      // With no signal, nothing is said about the page.
      () => {},
    );
    return () => wanted.abort();
  }, [file, revision]);
  return { page: fetched?.file === file ? fetched?.page : undefined, isCurrent: fetched?.revision === revision };
}

/** For each section on the page, its place in `listed`, or -1 if the two are out of step. */
export function placesOf(page: Page, listed: Json[], entries: Entry[]): number[] {
  const shown = (page.sections ?? []).map(({ kind }): string => kind);
  const isOffered = (slug: Json): boolean =>
    entries.some((entry) => entry.address === `/services/${asText(slug).trim()}` && !entry.isHidden);
  const hasOwnContent = (section: Json | undefined): boolean => {
    const { text, image, services, prices, faq } = asFields(section);
    const words = asText(text) + asText(image);
    return Boolean(words.trim() || asList(prices).length || asList(faq).length || asList(services).some(isOffered));
  };
  return shown.map((kind, at) => {
    const isIt = (other: string): boolean => other === kind;
    const possible = [...listed.keys()].filter((place) => {
      const section = listed[place];
      const hasOnlyDrafts = asList(asFields(section).services).length > 0 && !hasOwnContent(section);
      return isIt(kindOf(section)) && !isHidden(section) && !hasOnlyDrafts;
    });
    // Those of one kind with no content of their own draw on the same, so all show or none does.
    const areAllShown = possible.length <= shown.filter(isIt).length;
    const places = areAllShown ? possible : possible.filter((place) => hasOwnContent(listed[place]));
    return places[shown.slice(0, at).filter(isIt).length] ?? -1;
  });
}

/** Each section is one element. They end the page, but for its banner and the About page's photos. */
export function elementsOf(page: Page, document: Document): Element[] {
  const { about, photos }: { about?: unknown; photos?: unknown[] } = page.data ?? {};
  const parent = document.querySelector(page.path === "/" || about ? "main" : "main > div");
  const all = [...(parent?.children ?? [])];
  if (about && !page.hidesEmergencyBanner && all.at(-1)?.matches(".emergency")) all.pop();
  if (about && photos?.length) all.pop();
  return all.slice(all.length - (page.sections?.length ?? 0));
}
