// Every price is one that the firm gave, and is the whole price for that job and place.

import { found, isInShop, ownPage, says } from "./subject.ts";

const pence = (pounds) => Math.round(100 * Number(pounds));
const amountsIn = (text) => found(text.replace(/(\d),(\d{3})/g, "$1$2"), /£(\d+(?:\.\d+)?)/g).map(pence);
const travelTo = (subject) => (isInShop(subject) ? 0 : pence(subject.town?.travel_charge ?? 0));
const ends = ({ amount, up_to }) => [amount, up_to].filter(Boolean).map(pence);
const jobOf = ({ prices }, subject) =>
  prices.job.find(({ id }) => id === (ownPage(subject)?.price ?? subject.service?.price));

/** A price by the unit cannot hold the journey, which must then stand beside it. */
const wholePrice = (job, subject) => ends(job).map((amount) => amount + (job.unit ? 0 : travelTo(subject)));

function allowed({ site, towns }, page, passage) {
  const { prices } = site;
  const { town, service, element } = passage;
  if (element.closest(".stories")) {
    return (town ? [town] : Object.values(towns)).flatMap(({ job }) => job.map(({ charged }) => pence(charged)));
  }
  const listed = prices.job.filter((job) => !town && (!job.plus_vat || page.path === "/trade"));
  const jobs = service ? [jobOf(site, passage) ?? {}] : listed;
  const forJobs = jobs.flatMap((job) => wholePrice(job, passage));
  // This describes the firm, whatever the page is about.
  const isOfFirm = passage.key === "priceRange";
  if (isInShop(passage) && !isOfFirm) return forJobs;
  const travel = isOfFirm ? 0 : travelTo(passage);
  const rates = [prices.day, prices.night, prices.rate?.[0].amount].filter(Boolean).map((it) => pence(it) + travel);
  const byTheMile = town?.travel_charge === undefined && prices.travel?.per_mile;
  return [...forJobs, ...rates, ...[prices.call_out_fee, byTheMile, travel / 100].filter(Boolean).map(pence)];
}

export function* prices(firm, page) {
  const { site } = firm;
  for (const passage of page.passages) {
    const { text, town, key } = passage;
    const [shown, given] = [amountsIn(text), allowed(firm, page, passage)];
    const shows = (job) => ends(job).some((amount) => shown.includes(amount));
    if (shown.some((amount) => !given.includes(amount))) yield `a price that does not hold here: ${text}`;
    for (const job of site.prices.job.filter(shows)) {
      if (job.plus_vat && !text.includes("plus VAT")) yield `a price without its VAT: ${text}`;
      if (job.unit && !text.includes(job.unit)) yield `a price without its unit: ${text}`;
      if (job.from && !/from|or more/i.test(text)) yield `a starting price given as fixed: ${text}`;
      if (!ends(job).every((amount) => shown.includes(amount))) yield `half of a range: ${text}`;
      if (travelTo(passage) && !shown.includes(travelTo(passage))) yield `a price without its travel: ${text}`;
    }
    const isTravelUnknown = site.prices.travel && town?.travel_charge === undefined;
    if (key === "priceRange" && isTravelUnknown && !/travel/.test(text)) yield `a price without its travel: ${text}`;
  }

  const job = jobOf(site, page);
  const whole = job ? wholePrice(job, page) : [];
  const visible = amountsIn(page.document.querySelector("main").textContent);
  if (!whole.every((amount) => visible.includes(amount))) yield "the service's own price is missing";
  const isByTheMile = site.prices.travel && page.town?.travel_charge === undefined && !isInShop(page);
  if (isByTheMile && whole.length > 0 && !says(page, "prices.travel", " a mile")) {
    yield "a price without the charge by the mile";
  }
  for (const [key, value] of page.data.filter(([key]) => /^(min|max)?price$/i.test(key))) {
    if (isByTheMile || job?.unit || !whole.includes(pence(value))) yield `JSON-LD offers ${key} ${value}`;
  }
}
