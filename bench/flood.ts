// What a visitor feels of a flood: the same light load, on a quiet server and then beside each kind of junk.

import { setTimeout as sleep } from "node:timers/promises";
import { ratio, report, whole } from "./report.ts";
import { bestBrotli, CITY_PAGE, download, type Server, startSite } from "./servers.ts";
import { type Load, median, type Result, ROUNDS, wrk } from "./wrk.ts";

const CONNECTIONS = 400;
const VISIT_SECONDS = 2;
const FLOODS: [string, Load["vary"]][] = [
  ["unknown addresses", "unknown"],
  ["random queries", "query"],
  ["searches", "search"],
];

interface Round {
  quiet: Result;
  beside: Result;
  junk: Result;
}

async function round(site: Server, vary: Load["vary"]): Promise<Round> {
  const page = { url: site.url + CITY_PAGE, encoding: "br" };
  const visit = (): Promise<Result> => wrk({ ...page, connections: 4, pauseMs: 10, seconds: VISIT_SECONDS });
  await site.idle();
  const quiet = await visit();
  // The flood is at full strength from before the visitors come until after they leave.
  const [junk, beside] = await Promise.all([
    wrk({ ...page, vary, connections: CONNECTIONS, seconds: VISIT_SECONDS + 1, givesWay: true }),
    sleep(500).then(visit),
  ]);
  return { quiet, beside, junk };
}

export async function flooded(): Promise<void> {
  for (const [name, vary] of FLOODS) {
    const site = await startSite();
    await bestBrotli(site, [CITY_PAGE, "/wp-admin/x.php"]);
    const rounds: Round[] = [];
    while (rounds.length < ROUNDS) rounds.push(await round(site, vary));
    const { headers } = await download(site.url + CITY_PAGE);
    if (headers["server-timing"] !== "hit") throw new Error(`A flood of ${name} evicted ${CITY_PAGE}.`);
    const quiet = median(rounds.map((each) => each.quiet.p99Ms));
    const beside = median(rounds.map((each) => each.beside.p99Ms));
    const failures = rounds.reduce((sum, each) => sum + each.beside.failures, 0);
    report(
      `Visitors beside ${whole(median(rounds.map((each) => each.junk.perSecond)))} ${name} a second`,
      `${failures} failed; p99 ${beside.toFixed(2)} ms, quiet ${quiet.toFixed(2)} ms: ${ratio(beside, quiet)}; ${whole(site.residentMb())} MB after`,
    );
    await site.stop();
  }
}
