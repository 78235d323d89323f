// Every time of day is one that the firm gave, and what is said to be open or closed is so.

import { BANK_HOLIDAY, DAYS } from "../site.ts";
import { shownLines } from "./phones.ts";
import { found, says } from "./subject.ts";

const TIME = /\b(\d\d?(?::\d\d)? ?[AP]M|\d\d:\d\d)\b/gi;

function minuteOf(time) {
  const [, hour, minute = 0, half] = /(\d+)(?::(\d+))? ?([AP])?/i.exec(time);
  return 60 * (half ? (hour % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour)) + Number(minute);
}

const timesIn = (value) => found(JSON.stringify(value), TIME).map(minuteOf);

/** What is open at the firm's moment. Hours in the owner's own words are never known to be shut. */
export function standing({ site, now }) {
  const day = DAYS[(new Date(now.date).getUTCDay() + 6) % 7];
  const callWeek = site.opening_hours ?? (site.hours.emergency ? undefined : site.shop.opening_hours);
  const closure = site.closure?.find(({ from, to = from }) => from <= now.date && now.date <= to);
  const covers = (hours) =>
    hours === "24 hours" ||
    hours.split(", ").some((span) => span !== "closed" && span.slice(0, 5) <= now.time && now.time < span.slice(6));
  const usually = (week) => {
    const holiday = now.date === BANK_HOLIDAY && (week.bank_holidays ?? callWeek?.bank_holidays);
    return covers(holiday || (week[day.toLowerCase()] ?? week.weekdays ?? week.every_day));
  };
  const calls = closure ? covers(closure.open_hours ?? "closed") : !callWeek || usually(callWeek);
  const isOpen = (week) => (week === callWeek ? calls : Boolean(week) && usually(week) && (!closure || calls));
  return {
    day,
    calls,
    visits: calls && (!site.visit_hours || isOpen(site.visit_hours)),
    shop: Boolean(site.shop) && isOpen(site.shop.opening_hours),
    branches: site.branch.filter((it) => it.opening_hours && isOpen(it.opening_hours)).map(({ name }) => name),
  };
}

function rateNow({ site: { prices }, now }, day) {
  const isNight = now.time >= "19:40" || now.time < "07:40";
  const others = [isNight && prices.night, day.startsWith("S") && prices.rate?.[0].amount].filter(Boolean);
  return others.length > 0 ? Math.max(...others) : prices.day;
}

export function* hours(firm, page) {
  const { site } = firm;
  const branches = site.branch.map((branch) => branch.opening_hours);
  const given = timesIn([site.opening_hours, site.visit_hours, site.shop, site.hours, site.closure, branches]);
  given.push(...timesIn(shownLines(site, page)));
  for (const { text, key } of page.passages) {
    // Structured data says "all day" and "closed" with these.
    if (key && ["00:00", "23:59"].includes(text)) continue;
    if (timesIn(text).some((time) => !given.includes(time))) yield `a time that was not given: ${text}`;
  }

  const open = standing(firm);
  const isAllShut = !open.calls && !open.shop && open.branches.length === 0;
  if (says(page, "hours.closed", "Closed now") !== isAllShut) yield `"Closed now" is wrong: ${JSON.stringify(open)}`;
  if (says(page, "hours.shop_open", "shop is open") && !open.shop) yield "a shut shop is said to be open";
  if (says(page, "hours.shop_opens", "shop opens") && open.shop) yield "an open shop is said to be shut";
  for (const { name } of site.branch) {
    const wrong = open.branches.includes(name) ? "opens" : "is open";
    if (page.text.includes(`${name} branch ${wrong}`)) yield `it is untrue that the ${name} branch ${wrong}`;
  }

  for (const { text, town, element } of page.passages.filter((it) => !it.key)) {
    const isMarked = says({ text }, "prices.applies_now", "Applies now");
    if (!isMarked && !says({ text }, "areas.rate_now", "The rate now is")) continue;
    const rate = `£${rateNow(firm, open.day) + Math.floor(town?.travel_charge ?? 0)}`;
    if (!open.visits || town?.visit_dates || town?.visit_days?.includes(open.day) === false)
      yield `a rate with no visits now: ${text}`;
    else if (!(element.closest("tr") ?? element).textContent.includes(rate)) yield `the rate now is ${rate}: ${text}`;
  }
}
