export type SearchChunk = typeof import("../rules/search/index.ts");

let tries = 0;

/** A browser remembers that an import failed, so each new try needs an address of its own. */
export function importSearch(address: string, timeoutMs: number): Promise<SearchChunk> {
  const fresh = tries++ > 0 ? `${address}?try=${tries}` : address;
  return new Promise((resolve, reject) => {
    import(fresh).then(resolve, reject);
    setTimeout(reject, timeoutMs);
  });
}
