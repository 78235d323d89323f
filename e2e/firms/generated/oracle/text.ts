// Nothing is empty, no sentence has a gap, and an owner's words stay text.

import { HOSTILE } from "../own-words.ts";
import { all } from "../pages.ts";

const GAPS = [
  /\b(undefined|null|NaN|false|true)\b|\[object/,
  /[{}]/,
  /\S {2,}\S/,
  /[.,:?] ?[.,]| [.,?]|^[.,:]/,
  /\b(in|within|on|at|until|by|from|to|for|of|and|or|is|a) ?([.,?]|$)/,
  /\(\)|""|£(?!\d)/,
];

/** These end in a small word and lack nothing. */
const WHOLE = /^Based in$|postcode is$|is shut in,|where you are,/;

export function* text(_, { document, passages, data }) {
  for (const { text } of passages) {
    const gap = GAPS.find((gap) => gap.test(text.replace(WHOLE, "words")));
    if (gap) yield `a gap, ${gap}: ${text}`;
    // A long title or description is cut short.
    for (const after of text.split("›").slice(1)) {
      if (!after.startsWith(HOSTILE) && !after.endsWith("…")) yield `the owner's words are changed: ${text}`;
    }
  }
  if (document.querySelector("[data-own]")) yield "the owner's words became markup";
  for (const element of all(document, "title, h1, h2, h3, h4, a, ul, ol, li, p, table, caption, th, td, mark")) {
    const isEmpty = !element.textContent.trim() && !element.hasAttribute("aria-label") && !element.hasAttribute("role");
    if (isEmpty) yield `an empty element: ${element.outerHTML} in ${element.parentNode.outerHTML.slice(0, 120)}`;
  }
  for (const link of all(document, "a")) if (!link.getAttribute("href")) yield `a link to nowhere: ${link.outerHTML}`;
  for (const [key, value] of data) if (value === "" || value === null) yield `JSON-LD has an empty ${key}`;
  if (all(document, "h1").length !== 1) yield "there is not one main heading";
  if (!document.querySelector('meta[name="description"]')?.getAttribute("content")) yield "there is no description";
}
