// Whether there is room for a preview beside a form.

const wide = matchMedia("(min-width: 64rem)");

export const isWideNow = (): boolean => wide.matches;

export function watchWidth(listener: () => void): () => void {
  wide.addEventListener("change", listener);
  return () => wide.removeEventListener("change", listener);
}
