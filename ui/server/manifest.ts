// What Rust needs to know about the routes, since it has no table of its own.

import type { ListedPage, Manifest } from "../generated.ts";
import { NOT_FOUND_PATH } from "../routes/not-found/screens.ts";
import { REDIRECTS, routes } from "../routes.ts";
import type { Shell } from "./document.ts";
import { errorPage } from "./error-page.tsx";
import { loaderOf } from "./pages.ts";

export function manifestOf(shell: Shell, pages: ListedPage[], data: string[]): Manifest {
  const isListed = (path: string): boolean => pages.some((page) => page.path === path);
  return {
    pages,
    data,
    redirects: Object.fromEntries(Object.entries(REDIRECTS).filter(([, target]) => isListed(target))),
    reserved: { services: slugsTakenUnder("/services/"), blog: slugsTakenUnder("/blog/"), pages: slugsTakenUnder("/") },
    notFound: notFoundScreens(),
    sharedStyles: [shell.styles.first, shell.styles.layout, shell.styles.theme],
    pageStyles: shell.styles.pageParts,
    errorPage: errorPage(shell),
  };
}

/** A not-found screen never repeats its address, so one render serves every unknown slug of a route. */
function notFoundScreens(): Manifest["notFound"] {
  const screens = routes.map((route) => ({
    pattern: route.path,
    // No slug is a lone hyphen.
    path: loaderOf(route).missing ? route.path.replace(/:\w+/g, "-") : NOT_FOUND_PATH,
  }));
  return [...screens, { pattern: "*", path: NOT_FOUND_PATH }];
}

/** The fixed segments that follow `prefix`, which content cannot use as slugs. */
function slugsTakenUnder(prefix: string): string[] {
  const under = routes.filter(({ path }) => path.startsWith(prefix));
  const next = under.map(({ path }) => path.slice(prefix.length).split("/")[0] ?? "");
  return next.filter((segment) => segment !== "" && !segment.startsWith(":"));
}
