// Keeps the app in step with the address bar.

import { type ReactNode, useCallback, useEffect, useLayoutEffect, useMemo, useRef, useState } from "react";
import { NavigationType, useLocation, useNavigate, useNavigationType } from "react-router-dom";
import { App } from "../App.tsx";
import type { Boot, Page } from "../page.ts";
import { notFound } from "../routes/not-found/screens.ts";
import { placeOf, type Visited, withPlace } from "../rules/contact.ts";
import { pageAskedFor } from "../rules/paging.ts";
import { type Query, withQuery } from "../rules/query.ts";
import { reopenAnswers, steadyQuestions } from "./answers.ts";
import { arrive, updateHead } from "./arrival.ts";
import { replaceBrokenImages } from "./broken-images.ts";
import { PAGE_SHOWN } from "./events.ts";
import { followLinks, type Go } from "./links.ts";
import { dismissMenus } from "./menus.ts";
import type { PageStore } from "./page-store.ts";
import { showStyles } from "./page-styles.ts";
import { useKeptTyping } from "./use-kept-typing.ts";

interface Shown extends Boot {
  /** Set when a link was followed, to the fragment that it names. */
  arrivedAt?: string;
}

function queryFor(page: Page, search: string): Query {
  const params = new URLSearchParams(search);
  return Object.fromEntries((page.params ?? []).map((name) => [name, params.get(name) || undefined]));
}

function isSame(next: Shown, { page, query }: Boot): boolean {
  const isSameQuery = (page.params ?? []).every((name) => next.query[name] === query[name]);
  return next.page === page && isSameQuery && next.arrivedAt === undefined;
}

export function Navigator({ boot, pages, styles }: { boot: Boot; pages: PageStore; styles: ReactNode }): ReactNode {
  const { site } = boot;
  const location = useLocation();
  const navigate = useNavigate();
  const isReturning = useNavigationType() === NavigationType.Pop;
  // A page hydrates with the query that its HTML was made for, and then adopts the browser's.
  const [shown, setShown] = useState<Shown>(boot);

  useLayoutEffect(() => {
    let isCurrent = true;
    const show = (loaded: Page): void => {
      const isPastEnd = pageAskedFor(queryFor(loaded, location.search)) > (loaded.pageCount ?? 1);
      const page = isPastEnd ? notFound("page") : withPlace(loaded, location.state?.place);
      const arrivedAt = !isReturning && location.state?.arrives ? location.hash : undefined;
      const next = { site, page, query: queryFor(page, location.search), arrivedAt };
      // Usually the address is the one that the page was rendered for, and there is nothing to render again.
      if (isCurrent) setShown((now) => (now === boot && isSame(next, boot) ? boot : next));
    };
    const known = pages.known(location);
    if (known) show(known);
    else pages.load(location).then(show, () => isCurrent && window.location.reload());
    return () => {
      isCurrent = false;
    };
  }, [location, isReturning, pages, site, boot]);

  useLayoutEffect(() => {
    if (shown !== boot) showStyles(shown.page.css);
    reopenAnswers();
    if (shown === boot) return;
    updateHead(shown);
    if (shown.arrivedAt !== undefined) arrive(shown.arrivedAt);
  }, [shown, boot]);

  const lastPath = useRef(boot.page.path);
  useEffect(() => {
    if (lastPath.current !== shown.page.path) document.dispatchEvent(new Event(PAGE_SHOWN));
    lastPath.current = shown.page.path;
  }, [shown]);

  // Each history entry notes the last place opened before it, so that a quote names it, also after Back or a reload.
  const place = useRef<Visited>(undefined);
  useLayoutEffect(() => {
    place.current = placeOf(shown.page);
  }, [shown]);
  const go = useCallback<Go>(
    (to, { replace, arrives }) => void navigate(to, { replace, state: { arrives, place: place.current } }),
    [navigate],
  );

  useKeptTyping();
  useEffect(() => followLinks(pages, go), [pages, go]);
  useEffect(dismissMenus, []);
  useEffect(steadyQuestions, []);
  useEffect(() => replaceBrokenImages(site.brand.placeholder.src), [site]);
  useEffect(() => document.documentElement.setAttribute("data-hydrated", ""), []);

  const setQuery = useCallback(
    (query: Query): void => {
      try {
        go(withQuery(location.pathname, query), { replace: true });
      } catch {
        // Safari limits how often the address may change. The list can still follow the typing.
        setShown(({ page }) => ({ site, page, query }));
      }
    },
    [go, location.pathname, site],
  );

  return useMemo(() => <App screen={{ ...shown, setQuery }} styles={styles} />, [shown, setQuery, styles]);
}
