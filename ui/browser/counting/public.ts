// The parts of an address that may leave the site. Whatever a visitor could have typed stays behind.

const CAMPAIGN = /^(utm_\w+|ref|source)$/;
const DISTRICT = "[a-z]{1,2}\\d[a-z\\d]?";
const POSTCODE = new RegExp(`(^|%20|[^a-z\\d%])(${DISTRICT})(?:%20|[ +_-])*\\d[a-z]{2}(?![a-z\\d])`, "gi");

function withoutPostcodes(text: string): string {
  return text.replace(POSTCODE, "$1$2");
}

export function isDistrict(text: string): boolean {
  return new RegExp(`^${DISTRICT}$`, "i").test(text);
}

/** A mistyped address can hold a query that has lost its `?`, or a postcode. */
export function publicPath(address: string): string {
  return withoutPostcodes(new URL(address).pathname.replace(/([&;=]|%3F|%23).*/i, ""));
}

/** The labels that an owner puts on an advert's link. */
export function campaignOf(address: string): URLSearchParams {
  const labels = [...new URL(address).searchParams].filter(([name, value]) => CAMPAIGN.test(name) && value);
  // An advertising service can fill `utm_term` with what was searched for.
  return new URLSearchParams(labels.map(([name, text]) => [name, name === "utm_term" ? withoutPostcodes(text) : text]));
}

/** What brought the visitor. */
export interface Source {
  campaign: URLSearchParams;
  /** Another site, without its page: a directory's paths hold searches too. */
  referrer: string;
  /** False when the visitor came from another page of this site. */
  isArrival: boolean;
}

export function sourceOf(address: string, referrer: string): Source {
  const campaign = campaignOf(address);
  const from = referrer ? new URL(referrer) : null;
  if (from?.host !== new URL(address).host) {
    // An Android app's address has no `origin`.
    return { campaign, referrer: from ? `${from.protocol}//${from.host}/` : "", isArrival: true };
  }
  // A link that is tapped before the app has started loads a whole page, and leaves the advert's labels behind.
  return { campaign: String(campaign) ? campaign : campaignOf(referrer), referrer: "", isArrival: false };
}
