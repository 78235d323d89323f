// One listener serves every link, including those in the owner's prose, and costs the server nothing.

import { noteOpenAnswers } from "./answers.ts";
import { closeMenus } from "./menus.ts";
import type { PageStore } from "./page-store.ts";

function pageLink(event: MouseEvent): HTMLAnchorElement | null {
  const isPlainClick = event.button === 0 && !(event.metaKey || event.ctrlKey || event.shiftKey || event.altKey);
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  if (!link || !isPlainClick || event.defaultPrevented || link.target) return null;
  const isFile = link.pathname.includes(".");
  const isWithinPage = link.getAttribute("href")?.startsWith("#");
  return link.origin === location.origin && !isFile && !isWithinPage ? link : null;
}

/** Shows a page whose data has loaded. `arrives` moves the scroll position and focus, as a page load would. */
export type Go = (to: string, how: { replace: boolean; arrives?: boolean }) => void;

/** Follows links without a page load, until the returned function is called. */
export function followLinks(pages: PageStore, go: Go): () => void {
  const { classList } = document.documentElement;
  let awaited: HTMLAnchorElement | null = null;

  function stopWaiting(): void {
    awaited = null;
    classList.remove("loading");
  }

  async function follow(link: HTMLAnchorElement): Promise<void> {
    const { href, pathname, search, hash } = link;
    await closeMenus();
    awaited = link;
    classList.add("loading");
    const page = pages.known(link) ?? (await pages.load(link).catch(() => null));
    if (awaited !== link) return;
    stopWaiting();
    // A menu may have been opened during the wait.
    await closeMenus();
    noteOpenAnswers();
    // After a redeployment the old data addresses are gone, and a full load brings the new site.
    if (!page) return location.assign(href);
    const replace = href === location.href;
    // Back to an address with a fragment would scroll to the fragment, and not to where the visitor was.
    if (location.hash) history.replaceState(history.state, "", location.pathname + location.search);
    go(pathname + search + hash, { replace, arrives: !link.hasAttribute("data-stay") });
  }

  function onClick(event: MouseEvent): void {
    const link = pageLink(event);
    if (!link) return;
    event.preventDefault();
    void follow(link);
  }

  const listening = new AbortController();
  document.addEventListener("click", onClick, { signal: listening.signal });
  window.addEventListener("popstate", stopWaiting, { signal: listening.signal });
  return () => {
    stopWaiting();
    listening.abort();
  };
}
