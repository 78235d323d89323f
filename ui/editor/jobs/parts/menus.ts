// A menu that the owner chose must follow pages that come and go: a link to a missing page stops publishing.

import type { Editable } from "../../store/index.ts";
import { itemsOf, unlessEmpty } from "./values.ts";

const LONGEST_MAIN_MENU = 8;

export function removeFromMenus(wording: Editable, links: string[]): void {
  for (const menu of ["main_menu", "footer_menu"]) {
    const items = itemsOf(wording.value[menu]);
    const kept = items.filter(({ link }) => !links.some((gone) => gone === link));
    if (kept.length < items.length) wording.set([menu], unlessEmpty(kept));
  }
}

/** The automatic menu needs no help, and Contact stays last. */
export function addToMenu(wording: Editable, name: string, link: string): void {
  const items = itemsOf(wording.value.main_menu);
  const isThere = items.some((item) => item.link === link || item.name === name);
  if (isThere || items.length === 0 || items.length >= LONGEST_MAIN_MENU) return;
  const place = items.at(-1)?.link === "/contact" ? items.length - 1 : items.length;
  wording.set(["main_menu"], items.toSpliced(place, 0, { name, link }));
}
