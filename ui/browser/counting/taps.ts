// Which links are ways of getting in touch, and where on the page each one is.

const WAYS = [
  // Too long for 999 and 101, which articles link to.
  ["Call", /^tel:.{7}/i],
  ["WhatsApp", /^https?:\/\/(wa\.me|(api|web)\.whatsapp\.com)\//i],
  ["Text", /^sms:/i],
  ["Email", /^mailto:/i],
] as const;

const PLACES = [
  ["header", ".header"],
  ["footer", ".footer"],
  ["banner", ".emergency"],
  ["top", ".hero"],
] as const;

export interface Tap {
  name: "tap";
  way: (typeof WAYS)[number][0];
  button: (typeof PLACES)[number][0] | "page";
}

export function wayOf(href: string): Tap["way"] | undefined {
  return WAYS.find(([, pattern]) => pattern.test(href))?.[0];
}

export function tapOn(link: HTMLAnchorElement): Tap | undefined {
  const way = wayOf(link.href);
  return way && { name: "tap", way, button: PLACES.find(([, selector]) => link.closest(selector))?.[0] ?? "page" };
}
