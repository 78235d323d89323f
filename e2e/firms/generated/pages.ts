// Serves a firm, and reads each page as passages of text that know which town and service they are about.

import domino from "@mixmark-io/domino";
import { expect } from "@playwright/test";
import { startServer } from "../../support/binary.ts";
import { folderOf } from "./folder.ts";

const BLOCKS = "title, h1, h2, h3, h4, p, li, th, td, caption, address, a, div, section, body";
const MISSING = "/no-such-page";

export const all = (root, selector) => Array.from(root.querySelectorAll(selector));

function subjectOf({ services, towns }, path) {
  const [, section, first, second] = path.split(/[/?#]/);
  if (section === "locations" && towns[first]) return { town: towns[first] };
  if (section !== "services" || !services[first]) return {};
  return { service: services[first], slug: first, ...(towns[second] && { town: towns[second] }) };
}

/** A sentence's links are part of it, and elements that merely touch are kept apart. */
function ownText(element) {
  const parts = Array.from(element.childNodes, (node) => {
    if (node.nodeType === node.TEXT_NODE) return node.data;
    if (node.nodeType !== node.ELEMENT_NODE || node.matches("script, style, svg")) return "";
    return isPassage(node) ? "\n" : `\u200b${ownText(node)}\u200b`;
  });
  return parts.join("");
}

const isPassage = (element) => element.matches(BLOCKS) && !element.matches("p a, li a, h3 a, th a");

function tidy(text) {
  return text
    .replace(/(?<=[^\s\u200b("])\u200b+(?=[\w£‹])/g, " ")
    .replaceAll("\u200b", "")
    .replaceAll("\u00a0", " ")
    .trim();
}

function leaves(value, key = "") {
  if (value === null || typeof value !== "object") return [[key, value]];
  return Object.entries(value).flatMap(([name, inner]) => leaves(inner, Array.isArray(value) ? key : name));
}

function read(firm, { path, answer }, html) {
  const document = domino.createDocument(html);
  const subject = subjectOf(firm, path);
  const about = (element) => {
    const card = element.closest(".card")?.querySelector("a")?.getAttribute("href");
    const answered = answer && element.closest("#results, .emergency") && { town: answer };
    return { ...subject, ...answered, ...(card && subjectOf(firm, card)) };
  };
  const passage = (element, text) => ({ element, text: tidy(text), ...about(element) });
  const attributes = (selector, name, decode = String) =>
    all(document, selector).map((element) => passage(element, decode(element.getAttribute(name))));
  const scripts = all(document, 'script[type="application/ld+json"]');
  const data = scripts.flatMap((script) => leaves(JSON.parse(script.textContent)));
  const passages = [
    ...all(document, BLOCKS)
      .filter(isPassage)
      .map((element) => passage(element, ownText(element))),
    ...attributes('meta[name="description"], meta[property="og:title"], meta[property="og:description"]', "content"),
    ...attributes("[aria-label]", "aria-label"),
    ...attributes('a[href^="mailto:"]', "href", decodeURIComponent),
    ...data
      .filter(([, value]) => typeof value === "string" && !value.startsWith("https:"))
      .map(([key, value]) => ({ ...passage(scripts[0], value), key })),
  ].filter(({ text }) => text);
  return { path, ...subject, answer, document, data, passages, text: passages.map(({ text }) => text).join("\n") };
}

/** What a sitemap leaves out: answers to a visitor, and the pages that are kept from search engines. */
function unlisted({ towns, hasBlog }) {
  // A place that is only nearby has the firm's facts, but for its branch.
  const searches = Object.values(towns).flatMap((town, at) => [
    [town.postcode_areas.map((area) => `${area} 1AA`)[0] ?? town.name, town],
    ...(at ? [] : town.nearby_areas.map((q) => [q, { branch: town.branch, service_page: [] }])),
  ]);
  if (searches.length > 0) searches.push(["Zzyzx"], ["TR1 1AA"]);
  const others = [MISSING, "/contact?subject=Review", "/contact?subject=Ask+the+Expert"];
  return [
    ...searches.map(([q, answer]) => ({ path: `/locations?${new URLSearchParams({ q })}`, answer })),
    ...[...others, ...(hasBlog ? ["/blog/tag/care"] : [])].map((path) => ({ path })),
  ];
}

export async function pagesOf(firm, request) {
  const server = await startServer(["--data", folderOf(firm), "--now", `${firm.now.date} ${firm.now.time}`]);
  const get = async (path) => {
    const response = await request.get(server.url + path);
    expect(response.status(), path).toBe(path === MISSING ? 404 : 200);
    return response.text();
  };
  try {
    const listed = [...(await get("/sitemap.xml")).matchAll(/<loc>https:\/\/[^/]+([^<]*)/g)].map(([, path]) => path);
    const written = [
      ...Object.keys(firm.services).map((slug) => `/services/${slug}`),
      ...Object.entries(firm.towns).flatMap(([slug, town]) => [
        `/locations/${slug}`,
        ...town.service_page.map(({ service }) => `/services/${service}/${slug}`),
      ]),
    ];
    expect(listed).toEqual(expect.arrayContaining(["/", "/contact", "/trade", ...written]));
    const addresses = [...listed.map((path) => ({ path })), ...unlisted(firm)];
    return await Promise.all(addresses.map(async (address) => read(firm, address, await get(address.path))));
  } finally {
    await server.stop();
  }
}
