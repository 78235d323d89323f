// A menu that the owner chose gains a link to a section once that has something in it.

import type { Editable } from "../../store/index.ts";
import { itemsOf } from "./values.ts";

const LONGEST_MAIN_MENU = 8;

/** The automatic menu needs no help, and Contact stays last. */
export function addToMenu(wording: Editable, name: string, link: string): void {
  const items = itemsOf(wording.value.main_menu);
  const isThere = items.some((item) => item.link === link || item.name === name);
  if (isThere || items.length === 0 || items.length >= LONGEST_MAIN_MENU) return;
  const place = items.at(-1)?.link === "/contact" ? items.length - 1 : items.length;
  wording.set(["main_menu"], items.toSpliced(place, 0, { name, link }));
}
