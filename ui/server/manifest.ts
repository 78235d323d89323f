// What Rust needs to know about the routes. See src/site/manifest.rs.

import type { Manifest } from "../generated.ts";
import type { Shell } from "./document.ts";
import { type ListedPage, NOT_FOUND_RULES, REDIRECTS, slugsTakenUnder } from "./routes.ts";
import { troublePage } from "./trouble.ts";

export function manifestOf(shell: Shell, pages: ListedPage[], data: string[]): Manifest {
  const isListed = (path: string): boolean => pages.some((page) => page.path === path);
  return {
    pages: pages.map((page) => ({ ...page, indexable: page.indexable && shell.site.firm.indexable })),
    data,
    redirects: Object.fromEntries(Object.entries(REDIRECTS).filter(([, target]) => isListed(target))),
    reserved: { services: slugsTakenUnder("/services/"), blog: slugsTakenUnder("/blog/"), pages: slugsTakenUnder("/") },
    stylesheet: shell.stylesheet,
    errorPage: troublePage(shell),
    notFound: NOT_FOUND_RULES,
  };
}
