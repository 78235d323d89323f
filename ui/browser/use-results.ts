import { useEffect, useRef, useState } from "react";
import { type Page, pageDataPath, searchFilePath } from "../page.ts";
import { type Query, withQuery } from "../rules/query.ts";
import { usePageData, useScreen } from "../screen.ts";
import { importSearch, type SearchChunk } from "./search-chunk.ts";
import { type Fetching, useJson } from "./use-json.ts";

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
  const source = useSource(query);
  const file = useSearchFile<File>(searchFilePath(site.version, routeId), query);
  const other = useJson<Page<ListData<Results>>>(
    source === "other page" ? pageDataPath(site.version, page.path, query) : null,
    "Loading…",
  );
  const found = source === "search" && file.value ? search(file.value) : undefined;
  const last = useRef(own.results);
  last.current = source === "own page" ? own.results : (found ?? other.value?.data.results ?? last.current);
  return { results: last.current, waiting: file.waiting ?? other.waiting, file: file.value };
}

/** The same, for a list that the search chunk ranks. That loads beside the search file. */
export function useRankedResults<Results, Item>(
  query: Query,
  routeId: string,
  searcherIn: (chunk: SearchChunk) => (items: Item[], search?: string) => Item[],
  pageOf: (matching: Item[]) => Results,
): { results: Results; waiting: string | null } {
  const chunk = useSearchFile(SEARCH_CHUNK, query, importSearch);
  const search = chunk.value && searcherIn(chunk.value);
  const { results, waiting, file } = useResults(
    query,
    routeId,
    (all: Item[]) => search && pageOf(search(all, query.q)),
  );
  // A list is indexed at its first search, which is better done before the first key.
  useEffect(() => void (file && search?.(file, "lock")), [file, search]);
  return { results, waiting: waiting ?? chunk.waiting };
}

/** A visitor who has tapped the search box is about to search, and its files can come while the keyboard does. */
function useSearchFile<File>(
  address: string,
  query: Query,
  load?: (address: string, timeoutMs: number) => Promise<File>,
): Fetching<File> {
  const [isAboutTo, setAboutTo] = useState(false);
  useEffect(() => {
    const look = (): unknown => document.activeElement?.matches(".search input") && setAboutTo(true);
    look();
    addEventListener("focusin", look);
    return () => removeEventListener("focusin", look);
  }, []);
  const isSearching = useSource(query) === "search";
  return useJson(isSearching || isAboutTo ? address : null, isSearching ? "Searching…" : null, load);
}

/** What answers this query. */
function useSource(query: Query): "own page" | "other page" | "search" {
  const { answered } = usePageData<ListData<unknown>>();
  if (withQuery("", query) === withQuery("", answered)) return "own page";
  return query.q ? "search" : "other page";
}
