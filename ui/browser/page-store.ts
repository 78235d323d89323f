import { type Boot, type Page, pageDataPath } from "../page.ts";
import { isNotFound } from "../routes/not-found/screens.ts";
import { routes } from "../routes.ts";
import { loadView, type View } from "../views.ts";
import { fetchJson } from "./fetch-json.ts";

/** On a poor signal, a full page load at least shows the browser's own progress. */
const TIMEOUT_MS = 4000;

type Address = Pick<Location, "pathname" | "search">;

/** Pages already seen, so that Back needs no request. */
export interface PageStore {
  known(address: Address): Page | undefined;
  load(address: Address): Promise<Page>;
}

/** A static host may serve `/about` as `/about/` or `/about.html`. */
function pathOf({ pathname }: Address): string {
  return pathname.replace(/(\/index)?\.html$|\/+$/, "") || "/";
}

/** Only a guess, so that a route's code can download beside its data. */
function likelyView(path: string): View {
  const route = routes.find((route) => new RegExp(`^${route.path.replace(/:\w+/g, "[^/]+")}$`).test(path));
  return route?.view ?? "routes/not-found";
}

async function fetchPage(version: string, path: string): Promise<Page> {
  const [page] = await Promise.all([
    fetchJson<Page>(pageDataPath(version, path), TIMEOUT_MS),
    loadView(likelyView(path)),
  ]);
  await loadView(page.view);
  return page;
}

export function pageStore({ site, page }: Boot): PageStore {
  // That `/reviews?page=99` or `/reviews.html` is not found says nothing about `/reviews`.
  const first = isNotFound(page) ? location.pathname + location.search : pathOf(location);
  const pages = new Map([[first, page]]);
  return {
    known: (address) => pages.get(address.pathname + address.search) ?? pages.get(pathOf(address)),
    async load(address) {
      const path = pathOf(address);
      const loaded = await new Promise<Page>((resolve, reject) => {
        fetchPage(site.version, path).then(resolve, reject);
        setTimeout(reject, TIMEOUT_MS);
      });
      pages.set(path, loaded);
      return loaded;
    },
  };
}
