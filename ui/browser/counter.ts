// Sends page views, taps and the app's events to the owner's visit counter. Only a site that has one names this script.
// It stands apart from the app, so that a tap made before the app arrives still counts.

import type { Counter } from "../generated.ts";
import { isIgnored, obeyFragment } from "./counting/ignored.ts";
import { isDistrict, publicPath, sourceOf } from "./counting/public.ts";
import { type Hit, SERVICES } from "./counting/services.ts";
import { tapOn } from "./counting/taps.ts";
import { COUNTED, PAGE_SHOWN } from "./events.ts";

const { service, endpoint = "", site = "" } = document.currentScript?.dataset ?? {};
const { optOut, messages } = SERVICES[service as Counter];

// The app may have changed the address by now, and an advert's labels are only on the first.
const landing =
  performance.getEntriesByType("navigation").find(({ name }) => /^https?:/.test(name))?.name ?? location.href;
const visit = { ...sourceOf(landing, document.referrer), origin: location.origin, site };

function send(hit: Hit): void {
  if (isIgnored(optOut)) return;
  for (const { query, body } of messages(hit, visit)) {
    // A beacon's `Referer` would hold the whole address when the counter shares the site's origin.
    fetch(query ? `${endpoint}?${query}` : endpoint, {
      method: "POST",
      body,
      keepalive: true,
      mode: "no-cors",
      credentials: "omit",
      referrerPolicy: "origin",
    }).catch(() => {});
  }
}

let lastPath: string | undefined;
function sendPage(address: string): void {
  const path = publicPath(address);
  if (path !== lastPath) send({ name: "pageview", path, isFirst: lastPath === undefined });
  lastPath = path;
}

function sendEvents(): void {
  for (const [event, address] of window.uncounted?.splice(0) ?? []) {
    if (event.name === "not-covered" && !isDistrict(event.district)) continue;
    send({ ...event, path: publicPath(address) });
  }
}

function sendTap({ target }: MouseEvent): void {
  const link = target instanceof Element ? target.closest("a") : null;
  const tap = link && tapOn(link);
  if (tap) send({ ...tap, path: publicPath(location.href) });
}

/** A page that the browser has loaded on a guess, or in a tab that nobody opens, is not a visit. */
function startWhenSeen(): void {
  if (document.hidden) {
    document.addEventListener("visibilitychange", startWhenSeen, { once: true });
    return;
  }
  obeyFragment(location.hash, optOut);
  sendPage(landing);
  sendPage(location.href);
  sendEvents();
  window.addEventListener("hashchange", () => obeyFragment(location.hash, optOut));
  document.addEventListener(PAGE_SHOWN, () => sendPage(location.href));
  document.addEventListener(COUNTED, sendEvents);
  document.addEventListener("click", sendTap);
}

startWhenSeen();
