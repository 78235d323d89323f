import { useMemo } from "react";
import { type Fetching, useJson } from "../../browser/use-json.ts";
import { type Page, pageDataPath, searchFilePath } from "../../page.ts";
import { type CoveredCity, coverageOf } from "../../rules/coverage.ts";
import { batchQuery, batchStart } from "../../rules/locations.ts";
import { usePageData, useScreen } from "../../screen.ts";
import { answerListing, type Listing } from "./listing.ts";
import type { Data } from "./loader.server.ts";

/** The page comes with one listing. Another search needs the search file, and another batch its own data. */
export function useListing(): Fetching<Listing> {
  const { listing, cityCount } = usePageData<Data>();
  const { site, page, query } = useScreen();
  const search = query.q?.trim() ?? "";
  const start = batchStart(query.show, search ? listing.total : cityCount);
  const isOwn = search === listing.search && start === listing.start;
  const address = search
    ? searchFilePath(site.version, "locations")
    : pageDataPath(site.version, page.path, batchQuery(start));
  const { value: file, waiting } = useJson<CoveredCity[] | Page<Data>>(isOwn ? null : address);
  const cover = useMemo(() => Array.isArray(file) && coverageOf(file), [file]);
  const other = cover ? answerListing(cover(search), search, query.show) : (file as Page<Data>)?.data.listing;
  return { value: isOwn ? listing : other, waiting };
}
