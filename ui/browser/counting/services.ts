// How each service wants to be told.

import type { Counter } from "../../generated.ts";
import type { Counted } from "../events.ts";
import type { Source } from "./public.ts";
import type { Tap } from "./taps.ts";

export type Hit = { path: string } & (Counted | Tap | { name: "pageview"; isFirst: boolean });

export interface Visit extends Source {
  origin: string;
  /** The owner's name for the site at the service. */
  site: string;
}

interface Message {
  query?: URLSearchParams;
  body?: string;
}

interface Service {
  /** The item in `localStorage` that the service's own script obeys. */
  optOut: [key: string, value: string];
  messages(hit: Hit, visit: Visit): Message[];
}

/** Plausible credits a visit to its first message, and a pause of half an hour starts another, so the source is repeated. */
function plausible(hit: Hit, { origin, site, campaign, referrer }: Visit): Message[] {
  const page = origin + hit.path;
  const credited = { url: String(campaign) ? `${page}?${campaign}` : page, referrer };
  const message = (fields: object): Message[] => [{ body: JSON.stringify({ domain: site, url: page, ...fields }) }];
  switch (hit.name) {
    case "pageview":
      return message({ name: "pageview", ...credited });
    case "tap":
      return message({ name: hit.way, ...credited, props: { button: hit.button } });
    case "not-covered":
      return message({ name: "Not covered", props: { district: hit.district } });
    case "not-found":
      return message({ name: "404", props: { path: hit.path } });
  }
}

/** GoatCounter credits each message by itself. It reads no campaign from an event, which has only a name and a referrer. */
function goatCounter(hit: Hit, { campaign, referrer, isArrival }: Visit): Message[] {
  const event = (p: string, r = ""): Message => ({ query: new URLSearchParams({ p, e: "true", r }) });
  switch (hit.name) {
    case "pageview": {
      const credit = hit.isFirst && isArrival && { r: referrer, q: String(campaign) };
      return [{ query: new URLSearchParams({ p: hit.path, ...credit }) }];
    }
    case "tap": {
      const source = campaign.get("utm_source") ?? campaign.get("ref") ?? campaign.get("source");
      const advert = [source, campaign.get("utm_medium"), campaign.get("utm_campaign")].filter(Boolean).join("/");
      return [event(hit.way, advert || referrer), event(`Button: ${hit.way}, ${hit.button}`, hit.path)];
    }
    case "not-covered":
      return [event(`Not covered: ${hit.district}`)];
    case "not-found":
      return [event(`404: ${hit.path}`)];
  }
}

export const SERVICES: Record<Counter, Service> = {
  plausible: { optOut: ["plausible_ignore", "true"], messages: plausible },
  goatcounter: { optOut: ["skipgc", "t"], messages: goatCounter },
};
