/** Shows the placeholder for any picture that fails to load, or already has. */
export function replaceBrokenImages(placeholder: string): () => void {
  function replace(image: EventTarget | null): void {
    if (!(image instanceof HTMLImageElement) || !image.closest("main") || image.src.endsWith(placeholder)) return;
    image.removeAttribute("srcset");
    image.src = placeholder;
  }

  const onError = (event: Event): void => replace(event.target);
  for (const image of document.images) if (image.complete && image.naturalWidth === 0) replace(image);
  // Load errors do not bubble, so they are caught on the way down.
  document.addEventListener("error", onError, true);
  return () => document.removeEventListener("error", onError, true);
}
