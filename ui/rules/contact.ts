import type { Firm } from "../generated.ts";
import type { Page } from "../page.ts";
import { plainWords } from "./text.ts";

export const SUBJECTS = ["Review", "Ask the Expert"] as const;
export type Subject = (typeof SUBJECTS)[number];

export function knownSubject(subject: string | undefined): Subject | null {
  return SUBJECTS.find((known) => known === subject) ?? null;
}

/** What the visitor is asking about. A service is given by name. */
export interface Enquiry {
  subject?: Subject | null;
  service?: string;
  /** Such as "in Leeds". */
  where?: string;
  /** How the message that is begun for them ends, such as "My postcode is". */
  prompt?: string;
}

/** Such as ` for Lock Repairs in Leeds`, to follow the word "quote". */
export function jobOf({ service, where }: Enquiry): string {
  return (service ? ` for ${service}` : "") + (where ? ` ${where}` : "");
}

/** A suburb's `?place=`. It is made from the name, so that /contact need not carry every suburb's slug too. */
export function suburbKey(citySlug: string, name: string): string {
  return `${citySlug}.${plainWords(name).replace(/ /g, "-")}`;
}

/** A city or suburb that the visitor has opened: how it reads, and its `?place=`. */
export interface Visited {
  where: string;
  key: string;
}

export function placeOf({ quote }: Page): Visited | undefined {
  return quote?.where && quote.query.place ? { where: quote.where, key: quote.query.place } : undefined;
}

/**
 * The page as seen by a visitor who came by way of a place. A place's own pages keep theirs, and /locations, where
 * another is being chosen, forgets it.
 */
export function withPlace(page: Page, visited: Visited | undefined): Page {
  if (!visited || placeOf(page) || page.path === "/locations") return page;
  const { quote } = page;
  return { ...page, quote: { ...quote, where: visited.where, query: { ...quote?.query, place: visited.key } } };
}

function quoteRequest(enquiry: Enquiry): string {
  const job = jobOf(enquiry);
  return job && encodeURIComponent(`Hello, I would like a quote${job}. ${enquiry.prompt ? `${enquiry.prompt} ` : ""}`);
}

export function emailLink(email: string, enquiry: Enquiry): string {
  const body = quoteRequest(enquiry);
  const subject = body ? `Quote${jobOf(enquiry)}` : enquiry.subject;
  return `mailto:${email}${subject ? `?subject=${encodeURIComponent(subject)}` : ""}${body && `&body=${body}`}`;
}

export interface MessageLink {
  name: "WhatsApp" | "Text message";
  href: string;
  number: string;
}

/** The ways of messaging that the firm has. */
export function messageLinks(
  { whatsapp, textPhone }: Pick<Firm, "whatsapp" | "textPhone">,
  enquiry: Enquiry = {},
): MessageLink[] {
  const text = quoteRequest(enquiry);
  const links: MessageLink[] = [];
  if (whatsapp) {
    const href = `https://wa.me/${whatsapp.international.slice(1)}${text && `?text=${text}`}`;
    links.push({ name: "WhatsApp", href, number: whatsapp.display });
  }
  if (textPhone) {
    // Android wants `?body=` and iOS `&body=`. Both accept this.
    const href = `sms:${textPhone.international}${text && `?&body=${text}`}`;
    links.push({ name: "Text message", href, number: textPhone.display });
  }
  return links;
}
