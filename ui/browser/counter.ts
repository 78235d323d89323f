// Sends page views and taps on call links to the owner's visit counter. Only a site that has one names this script.
// It stands apart from the app, so that a tap made before the app arrives still counts.

import { PAGE_SHOWN } from "./events.ts";

const { service, endpoint = "", site } = document.querySelector<HTMLElement>("script[data-endpoint]")?.dataset ?? {};

/** Only the path is sent, since a query may hold a visitor's search. */
function count(event: "Call" | null, referrer = ""): void {
  const { origin, pathname } = location;
  if (service === "plausible") {
    navigator.sendBeacon(
      endpoint,
      JSON.stringify({ name: event ?? "pageview", domain: site, url: origin + pathname, referrer }),
    );
  } else {
    navigator.sendBeacon(
      `${endpoint}?${new URLSearchParams({ p: event ?? pathname, e: String(event !== null), r: referrer })}`,
    );
  }
}

count(null, document.referrer.split("?")[0]);
document.addEventListener(PAGE_SHOWN, () => count(null));
document.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest('a[href^="tel:+"]')) count("Call");
});
