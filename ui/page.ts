// The data that crosses from the server to the browser.

import type { Branch, Brand, ContentIcon, Firm, Moment, Rate, Search, SectionKind, Span } from "./generated.ts";
import type { Enquiry } from "./rules/contact.ts";
import type { Param, Query } from "./rules/query.ts";
import type { ShopHours } from "./rules/standing.ts";
import type { Names, Words } from "./rules/words.ts";
import type { View } from "./views.ts";

export interface LinkTo {
  href: string;
  name: string;
}

/** What every page shows around its own content. */
export interface Site {
  version: string;
  now: Moment | null;
  /** Browsers show `now`, whatever their own clock says. */
  isClockSet?: true;
  /** After this day, an export cannot tell whether the firm is open. */
  currentUntil?: string;
  firm: Firm;
  brand: Brand;
  words: Words;
  /** Those that may be open while calls are not answered, and the firm's own. */
  shops?: ShopHours[];
  categories: (LinkTo & { icon: ContentIcon })[];
  footerServices: LinkTo[];
  /** Sections with no content are left out of these. */
  menu: LinkTo[];
  quickLinks: LinkTo[];
  legalLinks: LinkTo[];
  /** A home address that has no terms page to stand on. */
  footerAddress?: string;
}

/** One node of JSON-LD. */
export type Thing = Record<string, unknown>;

/** What holds on a page in place of the firm's, or as well. */
export interface PageFacts {
  words?: Words;
  names?: Names;
  rates?: Rate[];
  visitDays?: number[];
  visitTimes?: Span[];
  tagline?: string;
}

export interface ShownSection {
  kind: SectionKind;
  title?: string;
  data: object;
}

/** What a route's loader gives. The route's component reads `data`, and the layout and head read the rest. */
export interface Page<Data = unknown> extends PageFacts {
  path: string;
  view: View;
  title: string;
  description: string;
  /** The pages between the home page and this one, then this one. */
  crumbs: LinkTo[];
  data: Data;
  /** The owner's own title and description for search results. */
  search?: Search;
  /** The branch whose number this page's call links dial. */
  branch?: Branch;
  /** What a quote from this page is for, and the query that tells /contact so. */
  quote?: Enquiry & { query: Query };
  structuredData?: Thing[];
  /** Set by an article, with its picture for link previews. */
  article?: { shareImage: string };
  params?: Param[];
  /** Set by a list that has numbered pages. */
  pageCount?: number;
  noindex?: boolean;
  /** The line above a city's pages. */
  cityBanner?: string;
  /** The drawing at the top. A document has it only in its HTML. */
  art?: string;
  /** The styles of its route and sections. A document has these only in its HTML. */
  css?: string;
  sections?: ShownSection[];
  /** The page says so itself, for the town that was asked about. */
  hidesNextVisits?: boolean;
  /** The page shows the banner higher up, or not at all. */
  hidesEmergencyBanner?: boolean;
}

/** Inline in every document, for hydration. */
export interface Boot {
  site: Site;
  page: Page;
  query: Query;
}

export const BOOT_ID = "page-data";
export const STYLES_ID = "_styles";
export const PAGE_CSS_ID = "page-css";

/** `query` is one that the route's loader lists, such as a page number. */
export function pageDataPath(version: string, path: string, { rating, page, show }: Query = {}): string {
  const view = `${rating ? `.rated-${rating}` : ""}${page ? `.page-${page}` : ""}${show ? `.first-${show}` : ""}`;
  return `/_data/${version}/pages${path === "/" ? "/index" : path}${view}.json`;
}

export function searchFilePath(version: string, routeId: string): string {
  return `/_data/${version}/search/${routeId}.json`;
}
