// A generated `site.toml`. Each timetable has its own minutes past the hour, so that a time names its source.

export const DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
export const BANK_HOLIDAY = "2027-05-31";

const two = (number) => String(number).padStart(2, "0");

/** In an ordinary week of February, or on a day that is a bank holiday in every part of the UK. */
export function momentOf({ chance, between, pick }) {
  const date = chance(0.1) ? BANK_HOLIDAY : `2027-02-${between(15, 21)}`;
  // The server's clock runs on from here, so these are some minutes short of any opening or closing.
  return { date, time: `${two(chance(0.7) ? between(7, 18) : between(0, 23))}:${pick(["00", "26", "52"])}` };
}

function week({ between, chance, maybe }, minutes) {
  const span = (from, to) => `${two(from)}:${minutes}-${two(to)}:${minutes}`;
  const day = () =>
    chance(0.2) ? `${span(between(6, 10), 12)}, ${span(14, between(15, 21))}` : span(between(6, 10), between(13, 21));
  const weekend = () => (chance(0.5) ? day() : "closed");
  return { weekdays: day(), saturday: weekend(), sunday: weekend(), bank_holidays: maybe(() => "closed", 0.4) };
}

function closure({ pick }, { date }) {
  const day = (ahead) => new Date(Date.parse(date) + ahead * 86_400_000).toISOString().slice(0, 10);
  const dates = pick([
    { from: day(-1), to: day(2) },
    { from: day(3), to: day(4) },
    { from: date, open_hours: "09:45-13:45" },
  ]);
  return { ...dates, reason: "stocktaking" };
}

function job({ pick, pounds, maybe }, id) {
  const [amount, top] = [pounds(), pounds()].sort((a, b) => a - b);
  const kind = pick([{ amount }, { amount, from: true }, { amount, up_to: top }, { on_request: true }]);
  const unit = kind.amount && maybe(() => "per key", 0.25);
  return { id, label: `Job ${id.toUpperCase()}`, ...kind, unit, group: maybe(() => pick(["Group A", "Group B"])) };
}

function prices(dice) {
  const { maybe, pick, pounds, some, between } = dice;
  const vat = pick(["included", "excluded", "not-registered"]);
  const day = maybe(pounds);
  const trade = { id: "account", label: "Account work", amount: pounds(), plus_vat: true };
  return {
    vat,
    day,
    night: day && maybe(pounds),
    rate: day && maybe(() => [{ id: "weekend", amount: pounds(), days: ["weekends"] }]),
    call_out_fee: maybe(() => between(30, 49), 0.35),
    job: [...some(["a", "b", "c", "d"]).map((id) => job(dice, id)), ...some(vat === "not-registered" ? [] : [trade])],
    travel: maybe(() => ({ per_mile: between(110, 190) / 100, beyond_miles: maybe(() => between(2, 30)) })),
    discounts: some(["Less for pensioners"]),
    ways_to_pay: some(["card", "cash", "bank transfer"]),
  };
}

function ratings({ some, between }) {
  return some([
    { source: "Google", score: between(41, 49) / 10 },
    { source: "Checkatrade", score: between(851, 999) / 100, out_of: 10 },
    { source: "Yell", score: between(80, 99), out_of: 100 },
    { source: "Ebay", score: between(951, 999) / 10, percent: "positive" },
  ]).map((rating) => ({ ...rating, count: between(1, 500), url: `https://reviews.example.com/${rating.source}` }));
}

export function siteOf(dice, now) {
  const { maybe, chance, pick, some, phone, mobile, arrival } = dice;
  const trade = pick([undefined, "general", "auto", "auto", "commercial", "safes", "other"]);
  const finding = () => ({ parking: maybe(() => "Park in the yard."), coordinates: maybe(() => "53.99, -1.54") });
  const shop = maybe(() => ({ opening_hours: week(dice, "10"), ...finding() }));
  const calls = pick(["set", "set", "set", "always", "in words", shop ? "the shop's" : "set"]);
  const office = maybe(phone, 0.35);
  const charges = prices(dice);
  const [rating, ...otherRatings] = ratings(dice);
  return {
    format: 1,
    mode: "sample",
    base_url: "https://www.example.com",
    firm: {
      name: "Wren & Co",
      email: "hello@example.com",
      brand_colour: "#233a6b",
      trade,
      trade_name: trade === "other" ? "key cutter" : maybe(() => "master locksmith", 0.15),
      review_url: maybe(() => "https://reviews.example.com/new"),
    },
    phones: {
      [chance(0.55) ? "emergency" : "main"]: phone(),
      office,
      whatsapp: maybe(mobile),
      text: maybe(mobile),
      line: some(["agents", "fleets"]).map((id, at) => ({
        id,
        label: `Line for ${id}`,
        number: phone(),
        hours: maybe(() => `until ${at + 1}:50PM`),
        on_contact_page: chance(0.4),
        in_footer: chance(0.3),
      })),
    },
    address: { street: "2 Example Lane", town: "Harrogate", postcode: "HG1 0ZZ", private: !shop && chance(0.5) },
    opening_hours: { set: week(dice, "05"), always: { every_day: "24 hours" } }[calls],
    visit_hours: maybe(() => week(dice, "15"), 0.35),
    shop,
    hours: {
      emergency: calls === "in words" ? "by arrangement" : undefined,
      ...(office && { office_days: "Monday to Friday", office_times: "8:35AM to 5:35PM" }),
      ...(charges.night && { night_starts: "19:40", night_ends: "07:40" }),
    },
    closure: maybe(() => [closure(dice, now)], 0.4),
    prices: charges,
    promises: {
      response_minutes: maybe(arrival),
      wider_area: maybe(() => "Yorkshire", 0.3),
      no_call_out_fee: !charges.call_out_fee && chance(0.4),
    },
    branch: some(["North", "South"], 0.3).map((name) => ({
      id: name.toLowerCase(),
      name,
      phone: phone(),
      street: `1 ${name} Example Row`,
      town: "Ripon",
      postcode: "HG4 0ZZ",
      opening_hours: maybe(() => week(dice, "20"), 0.8),
      ...finding(),
    })),
    rating,
    other_rating: otherRatings,
    staff: some(["Sample Person A", "Sample Person B"]).map((name) => ({ name, role: maybe(() => "Fitter") })),
    claims: { years: maybe(() => "15+"), jobs: maybe(() => "2,000+") },
    accreditation: some([{ name: "Sample Guild", number: maybe(() => "SG-4471") }]),
    legal: {
      structure: "sole-trader",
      owner: "Sample Owner",
      vat_number: charges.vat === "not-registered" ? undefined : "GB123456789",
    },
  };
}
