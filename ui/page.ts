// The data that crosses from the server to the browser.

import type { ComponentProps } from "react";
import type { Brand, ContentIcon, Firm } from "./generated.ts";
import type { views } from "./pages/index.ts";
import type { Param, Query } from "./rules/query.ts";

export interface LinkTo {
  href: string;
  name: string;
}

/** What every page shows around its own content. */
export interface Site {
  version: string;
  firm: Firm;
  brand: Brand;
  categories: (LinkTo & { icon: ContentIcon })[];
  footerServices: LinkTo[];
  /** Sections with no content are left out of these. */
  menu: LinkTo[];
  quickLinks: LinkTo[];
  legalLinks: LinkTo[];
}

type Views = typeof views;
export type View = { [Name in keyof Views]: { view: Name; props: ComponentProps<Views[Name]> } }[keyof Views];

export type Page = View & {
  path: string;
  title: string;
  description: string;
  /** The pages between the home page and this one, then this one. */
  crumbs: LinkTo[];
  params?: Param[];
  noindex?: boolean;
  /** The line above a city's pages. */
  cityBanner?: string;
  /** Set by a service that has its own target. */
  responseTime?: string;
  /** The page shows the banner higher up, or not at all. */
  hidesEmergencyBanner?: boolean;
};

/** Inline in every document, for hydration. */
export interface Boot {
  site: Site;
  page: Page;
  query: Query;
}

export const BOOT_ID = "page-data";

export function pageDataPath(version: string, path: string): string {
  return `/_data/${version}/pages${path === "/" ? "/index" : path}.json`;
}

export function blogTextPath(version: string): string {
  return `/_data/${version}/blog-text.json`;
}
