// Menus are `<details>`, so they open and shut with no script. This adds the ways of dismissing them.
// The phone's menu has an entry in the history for as long as it is open, so that Back only shuts it.

/** Set while the browser is stepping back from the menu's entry. */
let leaving: Promise<void> | undefined;

const phoneMenu = (): HTMLDetailsElement | null => document.querySelector(".narrow-menu");
const isOnMenuEntry = (): boolean => history.state?.menu === true;

function openMenus(): HTMLDetailsElement[] {
  return [...document.querySelectorAll<HTMLDetailsElement>("header details[open]")];
}

function matchHistoryToMenu(): void {
  const isOpen = phoneMenu()?.open ?? false;
  if (leaving || isOpen === isOnMenuEntry()) return;
  if (isOpen) {
    // Otherwise, shutting the menu would undo any scrolling since it opened.
    history.scrollRestoration = "manual";
    history.pushState({ ...history.state, menu: true }, "");
    history.scrollRestoration = "auto";
    return;
  }
  leaving = new Promise((left) => {
    const finish = (): void => {
      leaving = undefined;
      matchHistoryToMenu();
      left();
    };
    window.addEventListener("popstate", () => setTimeout(finish), { once: true });
    history.back();
  });
}

function matchMenuToHistory(): void {
  // The browser reads this just after `popstate`.
  setTimeout(() => {
    history.scrollRestoration = "auto";
  });
  if (leaving) return;
  for (const menu of openMenus()) menu.open = false;
  phoneMenu()?.toggleAttribute("open", isOnMenuEntry());
}

/** Resolves once the history is back on the page's own entry. */
export async function closeMenus(): Promise<void> {
  for (const menu of openMenus()) menu.open = false;
  matchHistoryToMenu();
  await leaving;
}

export function dismissMenus(): () => void {
  function onLeave({ target }: Event): void {
    const outermost = openMenus()[0];
    if (!(outermost && target instanceof Element) || outermost.contains(target)) return;
    // A step through the history could cancel the call.
    if (!(isOnMenuEntry() && target.closest("header .call"))) void closeMenus();
  }

  function onKey({ key }: KeyboardEvent): void {
    const innermost = openMenus().pop();
    if (key !== "Escape" || !innermost) return;
    innermost.open = false;
    innermost.querySelector("summary")?.focus();
  }

  // The page may have been reloaded with the menu open, or the menu opened before the script arrived.
  matchHistoryToMenu();

  const listening = new AbortController();
  const options = { signal: listening.signal };
  document.addEventListener("click", onLeave, options);
  document.addEventListener("focusin", onLeave, options);
  document.addEventListener("keydown", onKey, options);
  phoneMenu()?.addEventListener("toggle", matchHistoryToMenu, options);
  window.addEventListener("popstate", matchMenuToHistory, options);
  return () => listening.abort();
}
