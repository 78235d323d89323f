export class GoneError extends Error {}

/** On a poor signal, a request can hang for minutes. */
export async function fetchJson<Value>(address: string, timeoutMs: number): Promise<Value> {
  const request = new AbortController();
  const timer = setTimeout(() => request.abort(), timeoutMs);
  try {
    const response = await fetch(address, { signal: request.signal });
    if (response.status === 404) throw new GoneError();
    if (!response.ok) throw new Error(`${address} answered ${response.status}`);
    return await response.json();
  } finally {
    clearTimeout(timer);
  }
}
