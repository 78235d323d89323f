// Turns an address into a document. It knows nothing of V8, so the benchmark runs it on Node too.

import type { ReactNode } from "react";
import { StaticRouter } from "react-router-dom";
import { App } from "../App.tsx";
import { LaterStyles } from "../components/Markup.tsx";
import type { BundleIndex, Content, Manifest } from "../generated.ts";
import { headOf } from "../head/index.ts";
import { type Boot, type Page, pageDataPath, searchFilePath } from "../page.ts";
import { isNotFound } from "../routes/not-found/screens.ts";
import { routes } from "../routes.ts";
import type { Query } from "../rules/query.ts";
import { loadView, VIEWS } from "../views.ts";
import { catalogueOf } from "./catalogue.ts";
import { closing, opening, type Shell } from "./document.ts";
import { laterStylesHtml } from "./later-styles.ts";
import { manifestOf } from "./manifest.ts";
import { listPages, loaderOf, loadPage } from "./pages.ts";
import { siteOf } from "./site.ts";
import { stylesheetsOf } from "./stylesheet.ts";

await Promise.all(VIEWS.map(loadView));

export interface Document {
  status: number;
  opening: string;
  body: ReactNode;
  closing: string;
}

export interface Renderer {
  manifest(): Manifest;
  /** The JSON at a `/_data/` address, or `null` for any other. */
  data(path: string): string | null;
  document(path: string, query: Query): Document;
}

export function createRenderer(content: Content, index: BundleIndex, version: string): Renderer {
  const catalogue = catalogueOf(content);
  const site = siteOf(catalogue, version);
  const { verification, analytics } = content;
  const styles = stylesheetsOf(index, content.look);
  const shell: Shell = { site, index, verification, analytics, styles };
  const pages = listPages(catalogue, styles);
  function styledPage(path: string, query: Query): Page {
    const page = loadPage(catalogue, path, query);
    page.css = styles.forPage(page) || undefined;
    return page;
  }
  const data = new Map<string, () => unknown>();
  for (const { path, query } of pages) {
    const address = pageDataPath(version, path, query);
    // A listed query that needs no data of its own, such as a contact subject, shares the plain page's.
    if (!data.has(address)) data.set(address, () => styledPage(path, query));
  }
  for (const route of routes) {
    const { searchFile } = loaderOf(route);
    if (searchFile) data.set(searchFilePath(version, route.id), () => searchFile(catalogue));
  }

  return {
    manifest: () => manifestOf(shell, pages, [...data.keys()]),
    data(path) {
      const load = data.get(path);
      return load ? JSON.stringify(load()) : null;
    },
    document(path, query) {
      const page = styledPage(path, query);
      const isFound = !isNotFound(page);
      const boot: Boot = { site, page, query: isFound ? query : {} };
      return {
        status: isFound ? 200 : 404,
        opening: opening(shell, headOf(boot)),
        body: (
          <StaticRouter location={{ pathname: page.path }}>
            <App
              screen={{ ...boot, setQuery: () => {} }}
              styles={<LaterStyles html={laterStylesHtml(styles, page.css)} />}
            />
          </StaticRouter>
        ),
        closing: closing(shell, boot),
      };
    },
  };
}
