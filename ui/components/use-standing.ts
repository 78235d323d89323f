import { closedStanding, type Standing, visitsSentence } from "../rules/standing.ts";
import { joined } from "../rules/words.ts";
import { useScreen, useWords } from "../screen.ts";
import { useNow, useStatus } from "../use-now.ts";

/** What to tell a visitor while calls are not answered. The page's own branch is considered first. */
export function useClosed(): Standing | undefined {
  const [{ site, page }, say, now, status] = [useScreen(), useWords(), useNow(), useStatus()];
  if (!now || !status.isClosed) return undefined;
  const all = site.shops ?? [];
  const shops = [...all.filter(({ name }) => page.branch && name === page.branch.name), ...all];
  const { text, isAllClosed } = closedStanding(say, now, site.firm.hours, status, shops);
  return { text: joined(text, status.nextVisits && visitsSentence(say, now.date, status.nextVisits)), isAllClosed };
}

/** While the firm is away its lines are not open, whatever its usual hours. */
export function useLinesOpen(): string {
  return useWords()(useStatus().isAway ? "quote.lines_open_when_away" : "quote.lines_open");
}

/** When the firm aims to arrive, if it has said. One that shuts promises it only within its hours. */
export function useArrival(): string {
  const [say, { isAway }] = [useWords(), useStatus()];
  return (
    say("hours.town_days") ||
    joined(say(isAway ? "hours.arrival_when_away" : "hours.arrival"), say("hours.arrival_varies"))
  );
}
