// Judges a page by what its owner typed and what the manual says. It shares no code with the site.

import { hours } from "./hours.ts";
import { phones } from "./phones.ts";
import { prices } from "./prices.ts";
import { promises } from "./promises.ts";
import { text } from "./text.ts";

export function faultsOf(firm, page) {
  const faults = [prices, hours, phones, promises, text].flatMap((rule) => [...rule(firm, page)]);
  return [...new Set(faults)].map((fault) => `${page.path}: ${fault}`);
}
