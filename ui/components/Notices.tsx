import type { ReactNode } from "react";
import { isWithin } from "../rules/clock.ts";
import { useFirm } from "../screen.ts";
import { useNow, useStatus } from "../use-now.ts";
import { Icon } from "./Icon.tsx";
import { Linked } from "./Linked.tsx";
import "./Notices.css";

/** Above every page: that the firm is shut, and the owner's notices for today. */
export function Notices(): ReactNode {
  const now = useNow();
  const { closed } = useStatus();
  const notices = useFirm().notices.filter(({ dates }) => (now ? isWithin(now.date, dates) : !dates.from && !dates.to));
  if (!closed && notices.length === 0) return null;
  return (
    <aside className="notices" aria-label="Notices">
      {closed && (
        <p>
          <Icon name="clock" />
          <b>{closed}</b>
        </p>
      )}
      {notices.map(({ text }) => (
        <p key={text}>
          <Linked text={text} />
        </p>
      ))}
    </aside>
  );
}
