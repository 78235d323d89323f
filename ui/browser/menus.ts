// Menus are `<details>`, so they open and shut with no script. This adds the ways of dismissing them.

function openMenus(): HTMLDetailsElement[] {
  return [...document.querySelectorAll<HTMLDetailsElement>("header details[open]")];
}

export function closeMenus(): void {
  for (const menu of openMenus()) menu.open = false;
}

export function dismissMenus(): () => void {
  function onLeave({ target }: Event): void {
    const outermost = openMenus()[0];
    if (outermost && target instanceof Node && !outermost.contains(target)) closeMenus();
  }

  function onKey({ key }: KeyboardEvent): void {
    const innermost = openMenus().pop();
    if (key !== "Escape" || !innermost) return;
    innermost.open = false;
    innermost.querySelector("summary")?.focus();
  }

  const listening = new AbortController();
  const options = { signal: listening.signal };
  document.addEventListener("click", onLeave, options);
  document.addEventListener("focusin", onLeave, options);
  document.addEventListener("keydown", onKey, options);
  return () => listening.abort();
}
