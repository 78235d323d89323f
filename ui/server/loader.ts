// What each `routes/<id>/loader.server.ts` exports. Browsers never get those files.

import type { Local } from "../generated.ts";
import type { Page } from "../page.ts";
import type { Missing } from "../routes/not-found/screens.ts";
import type { Param, Query } from "../rules/query.ts";
import type { Catalogue } from "./catalogue.ts";

export interface Loader<Data = unknown> {
  /** The pages that exist. */
  list(catalogue: Catalogue): Listing[];
  /** Pure: content and address in, the page or `null` out. */
  load(catalogue: Catalogue, request: Request): LoadedPage<Data> | null;
  /** The groups of phrases that the page uses, beyond those of the layout. */
  words?: string[];
  /** What only a search needs. Browsers fetch it from `searchFilePath` when the visitor starts one. */
  searchFile?(catalogue: Catalogue): unknown;
  /** The query parameters that the page reads. */
  params?: Param[];
  /** Its pages may have sections, and so differ in their styles. */
  hasSections?: boolean;
  /** The screen for an unknown slug. */
  missing?: Missing;
}

export interface LoadedPage<Data = unknown> extends Omit<Page<Data>, "view"> {
  /** The facts of its town or service. */
  local?: Local;
}

export interface Request {
  /** The parameters of the route's path. */
  slug?: string;
  city?: string;
  query: Query;
}

export interface Listing {
  href: string;
  query?: Query;
  noindex?: boolean;
  lastModified?: string;
}
