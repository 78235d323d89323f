import type { ReactNode } from "react";
import { noticesAt } from "../rules/notices.ts";
import { keepsHours, shopStateAt } from "../rules/schedule.ts";
import { shopSentence, visitsSentence } from "../rules/standing.ts";
import { joined } from "../rules/words.ts";
import { useFirm, useScreen, useWords } from "../screen.ts";
import { useIsOutOfDate, useNow, useStatus } from "../use-now.ts";
import { Icon } from "./Icon.tsx";
import { Linked } from "./Linked.tsx";
import { useClosed } from "./use-standing.ts";
import "./Notices.css";

/** While calls are answered: the state of a shop that is the firm's main business, and when visits resume. */
function useOpenNote(): string {
  const [{ site, page }, say, now, { nextVisits }] = [useScreen(), useWords(), useNow(), useStatus()];
  if (!now) return "";
  const { firm, shops } = site;
  const { branch } = page;
  const shop =
    !firm.isEmergency &&
    (branch ? branch.week && { name: branch.name, week: branch.week } : shops?.find(({ name }) => !name));
  return joined(
    shop && shopSentence(say, now.date, { ...shop, ...shopStateAt(now, firm.hours, shop.week) }),
    nextVisits && !page.hidesNextVisits && visitsSentence(say, now.date, nextVisits),
  );
}

/** Above every page: whether the firm is open, and the owner's notices for today. */
export function Notices(): ReactNode {
  const [firm, closed, openNote] = [useFirm(), useClosed(), useOpenNote()];
  const usualHours = keepsHours(firm.hours) && `Usual hours: ${firm.hours.emergency}.`;
  const isOutOfDate = useIsOutOfDate();
  const status = isOutOfDate ? usualHours : (closed?.text ?? openNote);
  const notices = noticesAt(useNow(), firm);
  if (!status && notices.length === 0) return null;
  return (
    <aside className="notices" aria-label="Notices">
      {status && (
        <p className={isOutOfDate || closed?.isAllClosed ? undefined : "calm"}>
          <Icon name="clock" />
          <b>{status}</b>
        </p>
      )}
      {notices.map((text) => (
        <p key={text}>
          <Linked text={text} />
        </p>
      ))}
    </aside>
  );
}
