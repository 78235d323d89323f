import type { Phone } from "../generated.ts";

/** 999 and 101 are also prices and house numbers, so the words before them must say that they are to be rung. */
const EMERGENCY = /(\b(?:ring|call|dial|phone) |\b(?:police|report)[^.]{0,40}? on )(999|101)\b(?![-,. ]?\d)/.source;

export type Part = string | { href: string; name: string };

/** Plain text, split around the numbers and the address that a visitor could tap. */
export function linkedParts(text: string, email: string, phones: (Phone | null | undefined)[]): Part[] {
  const known = new Map([[email, `mailto:${email}`]]);
  for (const phone of phones) if (phone) known.set(phone.display, `tel:${phone.international}`);
  const own = [...known.keys()].map((name) => name.replace(/\W/g, "\\$&")).join("|");
  const parts: Part[] = [];
  let end = 0;
  for (const match of text.matchAll(new RegExp(`${EMERGENCY}|(^|[\\s(])(${own})(?!\\.?\\w)`, "gi"))) {
    const name = match[2] ?? match[4] ?? "";
    const start = end;
    end = match.index + match[0].length;
    const href = match[2] ? `tel:${name}` : (known.get(name) ?? `mailto:${email}`);
    parts.push(text.slice(start, end - name.length), { href, name });
  }
  return [...parts, text.slice(end)];
}
