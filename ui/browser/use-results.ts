import { useEffect, useRef, useState } from "react";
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
): { results: Results; waiting: string | null; file?: File } {
  const { site, page } = useScreen();
  const own = usePageData<ListData<Results>>();
  const isOwn = useIsOwn(query);
  const { isSearching, isAboutTo } = useSearching(query);
  const file = useJson<File>(isSearching || isAboutTo ? searchFilePath(site.version, routeId) : null);
  const other = useJson<Page<ListData<Results>>>(
    isOwn || query.q ? null : pageDataPath(site.version, page.path, query),
    "Loading…",
  );
  const found = isSearching && file.value ? search(file.value) : undefined;
  const last = useRef(own.results);
  last.current = isOwn ? own.results : (found ?? other.value?.data.results ?? last.current);
  return { results: last.current, waiting: isSearching ? file.waiting : other.waiting, file: file.value };
}

/** The same, for a list that the search chunk ranks. That loads beside the search file. */
export function useRankedResults<Results, Item>(
  query: Query,
  routeId: string,
  searcherIn: (chunk: SearchChunk) => (items: Item[], search?: string) => Item[],
  pageOf: (matching: Item[]) => Results,
): { results: Results; waiting: string | null } {
  const { isSearching, isAboutTo } = useSearching(query);
  const chunk = useJson(isSearching || isAboutTo ? SEARCH_CHUNK : null, undefined, importSearch);
  const search = chunk.value && searcherIn(chunk.value);
  const { results, waiting, file } = useResults(
    query,
    routeId,
    (all: Item[]) => search && pageOf(search(all, query.q)),
  );
  // A list is indexed at its first search, which is better done before the first key.
  useEffect(() => void (file && search?.(file, "lock")), [file, search]);
  return { results, waiting: waiting ?? (isSearching ? chunk.waiting : null) };
}

/** A visitor who has tapped the search box is about to search, and its files can come while the keyboard does. */
function useSearching(query: Query): { isSearching: boolean; isAboutTo: boolean } {
  const [isAboutTo, setAboutTo] = useState(false);
  useEffect(() => {
    const look = (): unknown => document.activeElement?.matches(".search input") && setAboutTo(true);
    look();
    addEventListener("focusin", look);
    return () => removeEventListener("focusin", look);
  }, []);
  return { isSearching: !useIsOwn(query) && Boolean(query.q), isAboutTo };
}

/** Whether the results that came with the page answer this query. */
function useIsOwn(query: Query): boolean {
  return withQuery("", query) === withQuery("", usePageData<ListData<unknown>>().answered);
}
