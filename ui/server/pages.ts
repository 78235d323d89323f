// Joins each row of the route table to its loader.

import loaders from "routes:loaders";
import { matchRoutes, type RouteMatch } from "react-router-dom";
import type { ListedPage } from "../generated.ts";
import type { Page } from "../page.ts";
import { type Missing, notFound } from "../routes/not-found/screens.ts";
import { type Route, routes } from "../routes.ts";
import type { Query } from "../rules/query.ts";
import { wordGroupsOf } from "../sections/sections.server.ts";
import { artFor } from "../themes/art.server.ts";
import type { Catalogue } from "./catalogue.ts";
import type { Loader } from "./loader.ts";
import { withFirmAndCrumbs } from "./structured-data.ts";
import type { Stylesheets } from "./stylesheet.ts";
import { pageFacts, wordsFor, wordsIn } from "./words.ts";

export function loaderOf({ id }: Route): Loader {
  const loader = loaders[id];
  if (!loader) throw new Error(`ui/routes/${id}/loader.server.ts is missing`);
  return loader;
}

function missingPage(catalogue: Catalogue, missing: Missing): Page {
  const own = missing === "page" && { description: wordsFor(catalogue)("other.not_found") };
  return { ...notFound(missing), ...own, art: artFor(catalogue, "tall") };
}

/** React Router ranks every route and compiles its pattern at each call. Rust asks only for addresses that it lists. */
const matches = new Map<string, RouteMatch<string, Route> | undefined>();

function matchOf(path: string): RouteMatch<string, Route> | undefined {
  if (!matches.has(path)) matches.set(path, matchRoutes(routes, { pathname: path })?.[0]);
  return matches.get(path);
}

export function loadPage(catalogue: Catalogue, path: string, query: Query): Page {
  const match = matchOf(path);
  if (!match) return missingPage(catalogue, "page");
  const { load, params, missing = "page", words = [] } = loaderOf(match.route);
  const loaded = load(catalogue, { ...match.params, query });
  if (!loaded) return missingPage(catalogue, missing);
  const { local = {}, ...page } = loaded;
  const groups = [...words, ...wordGroupsOf(page.sections)];
  const facts = pageFacts(local, groups);
  return {
    ...page,
    ...facts,
    view: match.route.view,
    words: { ...wordsIn(catalogue.wording.words, groups), ...facts.words },
    params,
    search: page.search ?? catalogue.wording.pages[match.route.id],
    structuredData: withFirmAndCrumbs(catalogue, page),
  };
}

export function listPages(catalogue: Catalogue, styles: Stylesheets): ListedPage[] {
  return routes.flatMap((route) => {
    const { list, params = [], hasSections } = loaderOf(route);
    return list(catalogue).map(({ href, query = {}, noindex, lastModified = null }) => {
      const css = styles.forPage(hasSections ? loadPage(catalogue, href, query) : route);
      return {
        path: href,
        query,
        params,
        lastModified,
        indexable: !noindex && catalogue.firm.indexable,
        styles: css ? styles.pageParts.indexOf(css) : null,
      };
    });
  });
}
