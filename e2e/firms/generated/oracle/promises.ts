// Nothing is promised or claimed that the firm did not give, and a place and job have one arrival time.

import { all } from "../pages.ts";
import { found, isInShop, ownPage } from "./subject.ts";

const longest = (time) => Number(time.split("-").at(-1));

function arrivalFor({ promises }, subject) {
  if (isInShop(subject)) return undefined;
  if (subject.town?.visit_days && !subject.town.response_minutes) return ownPage(subject)?.response_minutes;
  const own = [subject.town?.response_minutes, subject.service?.response_minutes].filter(Boolean);
  const [longer] = own.sort((a, b) => longest(b) - longest(a));
  return ownPage(subject)?.response_minutes ?? longer ?? promises.response_minutes;
}

/** Each pattern may appear only if what follows it holds. */
function claims({ site, towns }, subject) {
  const { prices, phones, promises, firm } = site;
  const { town, key } = subject;
  const isOfFirm = key === "priceRange";
  const isVisit = isOfFirm || !isInShop(subject);
  const hasTravel = prices.travel || Object.values(towns).some((it) => it.travel_charge);
  return [
    [/emergenc|urgent|cannot wait/i, phones.emergency && (isOfFirm || (isVisit && !town?.visit_days))],
    [/24\/7|24 hours|any hour|day (or|and) night/i, site.opening_hours?.every_day],
    [/call-out/i, isVisit && (prices.day || prices.call_out_fee || promises.no_call_out_fee || phones.emergency)],
    [/no call-out fee/i, promises.no_call_out_fee],
    [/we aim to|expect us/i, arrivalFor(site, subject)],
    [/come to you|we visit|your postcode and|my postcode/i, isVisit],
    [/\btravel\b/i, isVisit && hasTravel],
    [/\b([Dd]oors?|[Hh]ouses?|homes?(?! page))\b/, firm.trade !== "auto"],
    [/\b(registration|the make)\b/i, firm.trade === "auto"],
    [/(?<![.\w])shops?\b(?!\.)/i, site.shop || site.branch.length > 0],
    [/include VAT/, prices.vat === "included"],
    [/exclude VAT/, prices.vat === "excluded"],
    [/No VAT/, prices.vat === "not-registered"],
    [/We work throughout/, promises.wider_area],
    [/next visits/, !town?.visit_dates],
    [/You can pay/, prices.ways_to_pay.length > 0],
    [/guarantee|insured|\bDBS\b|\bfree\b/i, false],
  ];
}

export function* promises(firm, page) {
  const { site, services } = firm;
  const ratings = [site.rating, ...site.other_rating].filter(Boolean);
  for (const passage of page.passages) {
    const { text } = passage;
    const words = text.replace(/‹.*?›/g, "");
    for (const [pattern, isTrue] of claims(firm, passage)) {
      if (!isTrue && pattern.test(words)) yield `${pattern} is not true here: ${text}`;
    }
    for (const { name, where } of Object.values(firm.towns)) {
      if (where && new RegExp(`\\bin ${name}\\b(?! Moor)`).test(text)) yield `it is ${where}: ${text}`;
    }
    const time = arrivalFor(site, passage);
    if (found(text, /([\d-]+) min/g).some((it) => it !== time)) yield `the arrival time here is ${time}: ${text}`;
    for (const [, score, scale = 5, source] of text.matchAll(/([\d.]+)(?:\/(\d+))? (?:average )?on ([A-Z]\w+)/g)) {
      const rating = ratings.find((it) => it.source === source);
      if (rating && `${rating.score}/${rating.out_of ?? 5}` !== `${score}/${scale}`) yield `a wrong rating: ${text}`;
    }
  }

  const time = page.town && arrivalFor(site, page);
  if (time && !page.text.includes(`${time} min`) && !/‹hours\./.test(page.text)) yield `${time} minutes is missing`;
  for (const link of page.path.startsWith("/locations/") ? all(page.document, "main .services a") : []) {
    const service = services[link.getAttribute("href").split("/")[2]];
    // Work by post is listed where the owner has written a page for it in that town.
    const isOwnPage = service.done_at === "post" && link.getAttribute("href").split("/").length > 3;
    if (isInShop({ service }) && !isOwnPage) yield `${service.title} is offered as a visit`;
  }
}
