import assert from "node:assert/strict";
import { test } from "node:test";
import { bankHolidays } from "./bank-holidays.ts";
import { isWithin, ukMoment } from "./clock.ts";
import { momentLabel, statusAt } from "./schedule.ts";

const span = (from, to) => ({ start: from * 60, end: to * 60 });
const rate = (pounds, days = [], times = []) => ({
  amount: `£${pounds}`,
  pence: pounds * 100,
  bands: [{ days, times }],
});
const daily = (...spans) => ({ days: Array(7).fill(spans), bankHolidays: null });
const EVERY_DAY = [0, 1, 2, 3, 4, 5, 6];

function firm(week, rates = [rate(70)], more = {}) {
  return {
    hours: { week, closures: [], region: "england-and-wales", extraBankHolidays: [], ...more },
    rates,
  };
}

function says(of, time) {
  const now = ukMoment(Date.parse(time));
  const { rate, isClosed, opens } = statusAt(now, of);
  return isClosed ? `Closed now. Opens ${momentLabel(opens, now.date)}.` : rate?.amount;
}

test("the clock is the UK's, every hour for three years", () => {
  const uk = new Intl.DateTimeFormat("sv", { timeZone: "Europe/London", dateStyle: "short", timeStyle: "short" });
  for (let time = Date.UTC(2026, 0, 1, 0, 30); time < Date.UTC(2029, 0); time += 3_600_000) {
    const [date, hour] = uk.format(time).split(/[ :]/);
    assert.deepEqual(ukMoment(time), { date, minute: hour * 60 + 30 });
  }
});

test("bank holidays follow each part of the UK, with days in lieu", () => {
  const days = (year, region) =>
    bankHolidays(year, region)
      .map((day) => day.slice(5))
      .sort()
      .join(" ");
  assert.equal(days(2027, "england-and-wales"), "01-01 03-26 03-29 05-03 05-31 08-30 12-25 12-26 12-27 12-28");
  assert.equal(days(2028, "scotland"), "01-01 01-02 01-03 01-04 04-14 05-01 05-29 08-07 11-30 12-25 12-26");
  assert.equal(
    days(2026, "northern-ireland"),
    "01-01 03-17 04-03 04-06 05-04 05-25 07-12 07-13 08-31 12-25 12-26 12-28",
  );
  for (const goodFriday of ["2025-04-18", "2030-04-19", "2035-03-23", "2038-04-23", "2049-04-16", "2076-04-17"]) {
    assert.ok(bankHolidays(Number(goodFriday.slice(0, 4)), "scotland").includes(goodFriday), goodFriday);
  }
});

test("a firm with a lunch break opens again the same day, and skips its closed days", () => {
  const shop = firm(daily(span(8, 12.5), span(13.5, 18)));
  shop.hours.week.days[6] = [];
  shop.hours.week.bankHolidays = [];
  assert.equal(says(shop, "2027-01-12T12:29Z"), "£70");
  assert.equal(says(shop, "2027-01-12T12:30Z"), "Closed now. Opens today at 1:30PM.");
  assert.equal(says(shop, "2027-01-12T18:00Z"), "Closed now. Opens tomorrow at 8AM.");
  assert.equal(says(shop, "2027-05-01T17:00Z"), "Closed now. Opens Tuesday 4 May at 8AM.");
});

test("hours and rates that run past midnight belong to the day that they start", () => {
  const late = firm(daily(span(18, 26)), [rate(70), rate(99, [4], [span(22, 26)])]);
  assert.equal(says(late, "2027-01-15T01:00Z"), "£70");
  assert.equal(says(late, "2027-01-16T01:59Z"), "£99");
  assert.equal(says(late, "2027-01-16T02:00Z"), "Closed now. Opens today at 6PM.");
});

test("where rates overlap the higher applies, and a one-off holiday counts", () => {
  const rates = [rate(70), rate(120, EVERY_DAY, [span(20, 31)]), rate(90, [5, 6, 7], [span(0, 24)])];
  const always = firm(daily(span(0, 24)), rates, { extraBankHolidays: ["2027-06-04"] });
  const times = ["2027-06-03T10:00Z", "2027-06-04T10:00Z", "2027-06-05T19:00Z"];
  assert.deepEqual(
    times.map((time) => says(always, time)),
    ["£70", "£90", "£120"],
  );
});

test("hours given only in words mark no rate, but a closure still shows", () => {
  const vague = firm(null, undefined, { closures: [{ dates: { from: "12-31", to: "01-01" } }] });
  assert.equal(says(vague, "2027-06-03T03:00Z"), undefined);
  assert.equal(says(vague, "2027-12-31T10:00Z"), "Closed now. Opens Sunday 2 January.");
});

test("dates include both ends, and may be open at either", () => {
  const within = (from, to) =>
    ["2027-03-01", "2027-03-02", "2027-03-03"].map((day) => Number(isWithin(day, { from, to })));
  assert.deepEqual(within("2027-03-02", null), [0, 1, 1]);
  assert.deepEqual(within(null, "2027-03-02"), [1, 1, 0]);
  assert.deepEqual(within("03-02", "03-02"), [0, 1, 0]);
  assert.deepEqual(within("03-03", "03-01"), [1, 0, 1]);
});

test("a closure with times cuts hours that run past midnight, and gives them back", () => {
  const closures = [{ dates: { from: "2027-01-15", to: "2027-01-16" }, starts: 20 * 60, ends: 60 }];
  const late = firm(daily(span(18, 26)), undefined, { closures });
  assert.equal(says(late, "2027-01-15T19:59Z"), "£70");
  assert.equal(says(late, "2027-01-15T20:00Z"), "Closed now. Opens tomorrow at 1AM.");
  assert.equal(says(late, "2027-01-16T01:00Z"), "£70");
});

test("a date's own hours can open a closed day, and one year's outrank every year's", () => {
  const own = (day, ...open) => ({ dates: { from: day, to: day }, open });
  const closures = [own("12-24", span(8, 13)), own("2028-12-24", span(20, 25))];
  const shop = firm(daily(), undefined, { closures });
  assert.equal(says(shop, "2027-12-24T08:00Z"), "£70");
  assert.equal(says(shop, "2028-12-24T08:00Z"), "Closed now. Opens today at 8PM.");
  assert.equal(says(shop, "2028-12-25T00:59Z"), "£70");
});

test("a pause that ends out of hours names the next opening", () => {
  const date = "2027-01-12";
  const { opens } = statusAt({ date, minute: 600 }, firm(daily(span(8, 18))), { date, minute: 1140 });
  assert.equal(momentLabel(opens, date), "tomorrow at 8AM");
});
