// Joins each row of the route table to its loader.

import loaders from "routes:loaders";
import { matchRoutes } from "react-router-dom";
import type { ListedPage } from "../generated.ts";
import type { Page } from "../page.ts";
import { notFound } from "../routes/not-found/screens.ts";
import { type Route, routes } from "../routes.tsx";
import type { Query } from "../rules/query.ts";
import type { Catalogue } from "./catalogue.ts";
import type { Loader } from "./loader.ts";
import { withFirmAndCrumbs } from "./structured-data.ts";

export function loaderOf({ id }: Route): Loader {
  const loader = loaders[id];
  if (!loader) throw new Error(`ui/routes/${id}/loader.server.ts is missing`);
  return loader;
}

export function loadPage(catalogue: Catalogue, path: string, query: Query): Page {
  const match = matchRoutes(routes, { pathname: path })?.[0];
  if (!match) return notFound("page");
  const { load, params, missing = "page" } = loaderOf(match.route);
  const page = load(catalogue, { ...match.params, query });
  if (!page) return notFound(missing);
  const search = page.search ?? catalogue.wording.pages[match.route.id];
  return { ...page, params, search, structuredData: withFirmAndCrumbs(catalogue, page) };
}

export function listPages(catalogue: Catalogue): ListedPage[] {
  return routes.map(loaderOf).flatMap(({ list, params = [] }) =>
    list(catalogue).map(({ href, query = {}, noindex, lastModified = null }) => ({
      path: href,
      query,
      params,
      lastModified,
      indexable: !noindex && catalogue.firm.indexable,
    })),
  );
}
