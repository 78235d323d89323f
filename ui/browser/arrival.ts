// What a full page load would have done: the head, the scroll position and the focus.

import { headOf, PAGE_TAGS, structuredDataHtml } from "../head/index.ts";
import type { Boot } from "../page.ts";

export function updateHead(shown: Boot): void {
  const { title, tagsHtml } = headOf(shown);
  document.title = title;
  for (const tag of document.querySelectorAll(PAGE_TAGS)) tag.remove();
  document.head.insertAdjacentHTML("beforeend", tagsHtml + structuredDataHtml(shown.page));
}

export function arrive(fragment: string): void {
  const named = fragment ? document.getElementById(fragment.slice(1)) : null;
  if (named) named.scrollIntoView();
  else window.scrollTo(0, 0);
  // Focusing the heading makes a screen reader announce the new page.
  const target = named ?? document.querySelector("h1");
  target?.setAttribute("tabindex", "-1");
  target?.focus({ preventScroll: true });
}
