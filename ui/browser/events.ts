// What the app tells the visit counter, which is a script of its own and may come later, or never.

/** Sent to the document when the app has shown another page without a page load. */
export const PAGE_SHOWN = "pageshown";

/** Sent to the document when `window.uncounted` has grown. */
export const COUNTED = "counted";

/** A `district` is the first half of a postcode, such as `LS17`. The counter sends nothing of any other shape. */
export type Counted = { name: "not-covered"; district: string } | { name: "not-found" };

declare global {
  interface Window {
    /** Events that the counter has yet to take, each with the address that it happened at. */
    uncounted?: [Counted, string][];
  }
}

/** For effects and handlers only: V8 has no `window`. */
export function count(event: Counted): void {
  window.uncounted = [...(window.uncounted ?? []), [event, location.href]];
  document.dispatchEvent(new Event(COUNTED));
}
