// The page's only script tag. It fetches the app once the page is on screen, so that on a poor signal or a
// slow phone, nothing competes with the first paint. Everything works meanwhile.

/** A tab opened in the background may never report a paint. */
const LONGEST_WAIT_MS = 500;

function importScripts(): void {
  const addresses = document.querySelector<HTMLElement>("script[data-imports]")?.dataset.imports;
  for (const address of addresses?.split(" ") ?? []) void import(address);
}

void new Promise<void>((resolve) => {
  setTimeout(resolve, LONGEST_WAIT_MS);
  const onPaint = (paints: PerformanceObserverEntryList): void => {
    if (paints.getEntriesByName("first-contentful-paint").length > 0) resolve();
  };
  new PerformanceObserver(onPaint).observe({ type: "paint", buffered: true });
}).then(importScripts);
