import { useRef } from "react";
import { type Page, pageDataPath, searchFilePath } from "../page.ts";
import { type Query, withQuery } from "../rules/query.ts";
import { usePageData, useScreen } from "../screen.ts";
import { importSearch, type SearchChunk } from "./search-chunk.ts";
import { useJson } from "./use-json.ts";

/** A list's data holds one page of results, and the tidied query that they answer. */
export interface ListData<Results> {
  answered: Query;
  results: Results;
}

/**
 * The results for a tidied query: those that came with the page, another listed page's, or a search of the route's
 * search file. While one is on its way the last results stay, and `waiting` says why.
 */
export function useResults<Results, File>(
  query: Query,
  routeId: string,
  search: (file: File) => Results | undefined,
): { results: Results; waiting: string | null } {
  const { site, page } = useScreen();
  const own = usePageData<ListData<Results>>();
  const isOwn = useIsOwn(query);
  const file = useJson<File>(!isOwn && query.q ? searchFilePath(site.version, routeId) : null);
  const other = useJson<Page<ListData<Results>>>(
    isOwn || query.q ? null : pageDataPath(site.version, page.path, query),
    "Loading…",
  );
  const found = file.value && search(file.value);
  const last = useRef(own.results);
  last.current = isOwn ? own.results : (found ?? other.value?.data.results ?? last.current);
  return { results: last.current, waiting: file.waiting ?? other.waiting };
}

/** The same, for a list that the search chunk ranks. That loads beside the search file. */
export function useRankedResults<Results, File>(
  query: Query,
  routeId: string,
  search: (file: File, chunk: SearchChunk) => Results,
): { results: Results; waiting: string | null } {
  const chunk = useJson(!useIsOwn(query) && query.q ? SEARCH_CHUNK : null, undefined, importSearch);
  const { results, waiting } = useResults(query, routeId, (file: File) => chunk.value && search(file, chunk.value));
  return { results, waiting: waiting ?? chunk.waiting };
}

/** Whether the results that came with the page answer this query. */
function useIsOwn(query: Query): boolean {
  return withQuery("", query) === withQuery("", usePageData<ListData<unknown>>().answered);
}
