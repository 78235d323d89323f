// Visitors, searchers, scanners and a monitor, all at once.

const PHONE_LINK = 'href="tel:';
const WAIT_MS = 20_000;
const CLIENTS = 6;

export interface Tally {
  requests: number;
  failures: string[];
}

interface Ask {
  path: string;
  status: number;
  isPage: boolean;
}

/** The body, once it has arrived whole and as expected. */
async function ask(url: string, { path, status, isPage }: Ask): Promise<string> {
  const response = await fetch(url + path, { signal: AbortSignal.timeout(WAIT_MS) });
  const body = await response.text();
  if (response.status !== status) throw new Error(`answered ${response.status}, not ${status}`);
  if (isPage && !(body.includes(PHONE_LINK) && body.includes("</html>"))) throw new Error("is not a whole page");
  return body;
}

function captures(text: string, pattern: RegExp): string[] {
  return Array.from(text.matchAll(pattern), ([, captured = ""]) => captured.replaceAll("&amp;", "&"));
}

/** Sends requests until `signal` aborts. */
export async function sendTraffic(url: string, signal: AbortSignal): Promise<Tally> {
  const tally: Tally = { requests: 0, failures: [] };
  const send = (path: string, status: number, isPage: boolean): Promise<string> => {
    tally.requests += 1;
    return ask(url, { path, status, isPage }).catch((error: unknown) => {
      tally.failures.push(`${path} ${error instanceof Error ? error.message : error}`);
      return "";
    });
  };
  const pages = captures(await send("/sitemap.xml", 200, false), /<loc>https?:\/\/[^/]+(.*?)<\/loc>/g);

  let turns = 0;
  const client = async (): Promise<void> => {
    while (!signal.aborted) {
      const turn = turns++;
      const page = await send(pages[turn % pages.length] ?? "/", 200, true);
      const files = captures(page, /="(\/(?:assets|images)\/[^" ]+)"/g);
      await send(files[turn % files.length] ?? "/favicon.ico", 200, false);
      await send(`/wp-admin/${turn}.php`, 404, true);
      if (turn % 4 === 0) await send(`/locations?q=LS${turn}`, 200, true);
      if (turn % 16 === 1) await send(`/blog?q=lock+${turn}`, 200, true);
      if (turn % 16 === 2) await send("/healthz", 200, false);
    }
  };
  await Promise.all(Array.from({ length: CLIENTS }, client));
  return tally;
}
