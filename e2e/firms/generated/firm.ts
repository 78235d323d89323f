// A whole firm from a seed, as its owner would type it. Its prose states facts only through placeholders,
// and has none of the words that the oracle looks for, so any that appear are the site's.

import { diceFor } from "./dice.ts";
import { ownWords, PHRASES } from "./own-words.ts";
import { DAYS, momentOf, siteOf } from "./site.ts";

const TOWNS = { Otley: "LS21", Wetherby: "LS22", Thirsk: "YO7" };

/** An opening, and then some of the sentences that can be said. */
function prose({ some }, opening, ...sentences) {
  return [opening, ...some(sentences.filter(Boolean), 0.6)].join(" ");
}

const arriving = (time) => time && "Expect us within {{response_time}}.";
const costing = (job) => job?.amount && `It costs {{price.${job.id}}}.`;
const rated = ({ prices }) => prices.day && "The usual rate is {{price.day}}.";
const publicJobs = ({ prices }) => prices.job.filter((job) => !job.plus_vat);
const RINGING = "Ring {{phone}}.";

function service(dice, site, name) {
  const { maybe, pick, chance, arrival, some } = dice;
  const usual = site.shop || site.branch.length > 0 ? pick([undefined, "customer", "shop", "both"]) : undefined;
  const place = chance(0.1) ? "post" : usual;
  const isVisit = place !== "shop" && place !== "post";
  const job = maybe(() => pick(name === "Damson" ? site.prices.job : publicJobs(site)), 0.7);
  const own = isVisit ? maybe(arrival, 0.3) : undefined;
  const facts = [arriving(isVisit && (own ?? site.promises.response_minutes)), costing(job)];
  const steps = maybe(() => [{ title: "Own step", text: prose(dice, "We begin.", ...facts) }], 0.3);
  return {
    title: `${name} work`,
    description: prose(dice, `All about ${name}.`, ...facts),
    category: pick(["first", "second"]),
    about: maybe(() => prose(dice, `More on ${name}.`, ...facts, RINGING)),
    price: job?.id,
    emergency: isVisit && Boolean(site.phones.emergency) && chance(0.5),
    done_at: place,
    response_minutes: own,
    what_to_send: maybe(() => "Send a sketch.", 0.3),
    features: some([prose(dice, "Tidy.", ...facts)]),
    what_to_do_now: some([prose(dice, "Keep calm.", RINGING)]),
    call_to_action: maybe(() => prose(dice, "Ask us.", ...facts)),
    step: steps,
    no_steps: !steps && chance(0.2),
    faq: some([{ question: `Why ${name}?`, answer: prose(dice, "It lasts.", ...facts) }]),
  };
}

function servicePage(dice, name, site, { usualTime, isIrregular }, [slug, service]) {
  const isVisit = !["shop", "post"].includes(service.done_at);
  const own = isVisit && !isIrregular ? dice.maybe(dice.arrival, 0.3) : undefined;
  const job = dice.maybe(() => dice.pick(publicJobs(site)), 0.3);
  const facts = [
    arriving(isVisit && (own ?? usualTime)),
    costing(job ?? site.prices.job.find(({ id }) => id === service.price)),
  ];
  return {
    service: slug,
    description: prose(dice, `${service.title} for ${name}.`, ...facts),
    about: prose(dice, `What ${name} asks of ${service.title}.`, ...facts, RINGING),
    price: job?.id,
    response_minutes: own,
  };
}

function town(dice, site, services, name, at) {
  const { maybe, pick, some, arrival, pounds, chance } = dice;
  const own = maybe(arrival);
  const days = maybe(() => [pick(DAYS.slice(0, 2)), pick(DAYS.slice(2, 5))], 0.3);
  const dates = days && !own ? maybe(() => "by arrangement") : undefined;
  const time = own ?? (days ? undefined : site.promises.response_minutes);
  const facts = [arriving(time), !dates && rated(site)];
  return {
    name,
    description: prose(dice, `We know ${name}.`, ...facts),
    about: maybe(() => prose(dice, `More on ${name}.`, ...facts, RINGING)),
    postcode_areas: some([TOWNS[name]], 0.8),
    neighbourhoods: some([`${name} Green`]),
    nearby_areas: some([`Far${name.toLowerCase()}`]),
    suburb: some([{ name: `${name} Moor`, description: prose(dice, "Up the hill.", ...facts) }]),
    // Only travel has these pence, so a sum shows which town's it holds.
    travel_charge: maybe(() => (chance(0.2) ? 0 : (1101 + 101 * at) / 100)),
    visit_days: days,
    visit_dates: dates,
    where: maybe(() => `on ${name}`, 0.3),
    branch: maybe(() => pick(site.branch)?.id),
    response_minutes: own,
    job: some([`A job at ${name}`]).map((title) => ({
      title,
      date: "2026-11-03",
      service: maybe(() => pick(Object.keys(services))),
      text: maybe(() => "It went well."),
      charged: maybe(pounds),
    })),
    service_page: some(Object.entries(services), 0.3).map((entry) =>
      servicePage(dice, name, site, { usualTime: time, isIrregular: dates }, entry),
    ),
  };
}

/** The one page on which the owner puts what is for account customers alone. */
function tradePage({ phones, prices }) {
  const lines = phones.line.map(({ id, hours }) => `Ring {{line.${id}.phone}}${hours ? ` {{line.${id}.hours}}` : ""}.`);
  return ["For accounts.", ...lines, costing(prices.job.find((job) => job.plus_vat))].filter(Boolean).join(" ");
}

const bySlug = (names, make) => Object.fromEntries(names.map((name, at) => [name.toLowerCase(), make(name, at)]));

export function firmOf(seed, { replacesAll = false } = {}) {
  const dice = diceFor(seed);
  const { some, maybe, chance } = dice;
  const now = momentOf(dice);
  const site = siteOf(dice, now);
  const shared = (opening) => prose(dice, opening, arriving(site.promises.response_minutes), rated(site));
  site.firm.tagline = shared("Your {{trade}} in {{town}}.");
  const services = bySlug(some(["Alder", "Birch", "Cedar", "Damson"], 0.75), (name) => service(dice, site, name));
  const towns = bySlug(some(Object.keys(TOWNS), 0.65), (name, at) => town(dice, site, services, name, at));
  const replaced = some(PHRASES, chance(0.3) ? 0.3 : 0);
  const wording = {
    headline: "{{Trade}} at your service",
    introduction: shared("We are {{name}}."),
    why_choose: some([{ title: "Careful", text: shared("We take care.") }]),
    process: some([{ title: "Usual step", text: shared("We look first.") }]),
    default_features: some([shared("Neat.")]),
    common_services: some(Object.values(services).map(({ title }) => title)),
    reviews_policy: maybe(() => "We publish them all."),
    words: ownWords(replacesAll ? PHRASES : replaced),
    // Some headings are only in sections that an owner must ask for.
    section: replacesAll && seed % 2 === 0 ? ["shop", "memberships", "questions"].map((kind) => ({ kind })) : undefined,
  };
  const pages = { trade: tradePage(site), about: maybe(() => shared("We are open {{opening_hours}}.")) };
  return { now, site, wording, services, towns, pages, hasReviews: chance(), hasBlog: chance() };
}
