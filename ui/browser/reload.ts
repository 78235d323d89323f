// Only in `npm run dev`: reloads the page when the server has a newer site.

const POLL_MS = 200;
const ownVersion = new URL(import.meta.url).search.slice(1);

async function poll(): Promise<void> {
  const response = await fetch("/_version").catch(() => null);
  if (response?.ok && (await response.text()) !== ownVersion) location.reload();
  else setTimeout(poll, POLL_MS);
}

void poll();

export {};
