// What is true of the town and service that a page or passage is about.

import { mark } from "../own-words.ts";

export const isInShop = ({ service }) => ["shop", "post"].includes(service?.done_at);

export const ownPage = ({ town, slug }) => town?.service_page.find(({ service }) => service === slug);

/** Whether the page has a phrase, in the usual words or the owner's. */
export const says = ({ text }, key, usual) => text.includes(usual) || text.includes(mark(key));

export const found = (text, pattern) => Array.from(text.matchAll(pattern), (match) => match[1] ?? match[0]);
