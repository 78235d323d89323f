import { CircleCheck, Hourglass, PhoneOff, Timer, TriangleAlert } from "lucide";
import { type MouseEvent, type ReactNode, useRef, useState } from "react";
import { isWithin, ukMoment } from "../../rules/clock.ts";
import { isAnnounced } from "../../rules/notices.ts";
import { isShut } from "../../rules/schedule.ts";
import { Button } from "../components/Button.tsx";
import { Failure } from "../components/Failure.tsx";
import { Icon } from "../components/Icon.tsx";
import { useAction } from "../components/useAction.ts";
import type { Availability, AvailabilityChange } from "../generated.ts";
import { useOverview } from "../store/index.ts";
import { CloseChoices, LateChoices } from "./right-now/Choices.tsx";
import { MINUTE, timeInWords } from "./right-now/times.ts";
import { useAvailability } from "./right-now/useAvailability.ts";
import { useSiteCheck, type Verdict } from "./right-now/useSiteCheck.ts";
import "./right-now/right-now.css";

/** How long the screen goes on saying whether an ending has reached the site. */
const RECENT_MS = 5 * MINUTE;
const NEEDS_SERVER = "This needs a live site on the server, and cannot change a site that you download and upload.";

const DOUBTS: Record<Exclude<Verdict, "live">, string> = {
  checking: "Saved. Checking that your site shows it…",
  behind: "Saved, but your site does not show it yet. If this lasts, tell whoever looks after your site.",
  notServer: `Not confirmed: your site’s address answered, but its server did not. ${NEEDS_SERVER}`,
  unreachable: "Not confirmed: it is saved, but your site could not be reached to check. Still trying.",
  noAddress: `Not confirmed: it is saved, but your site has no address of its own to check. ${NEEDS_SERVER}`,
};

/** The top of the first screen: what visitors are told at the moment, and two quick ways to change it. */
export function RightNow(): ReactNode {
  const { availability, now, change } = useAvailability();
  const { run, isBusy, error } = useAction();
  const [choosing, setChoosing] = useState<"closed" | "late">();
  const section = useRef<HTMLElement>(null);

  const { closedUntil, late } = availability?.state ?? {};
  const isOn = Boolean(closedUntil || late);
  const isWatched = isOn || Math.abs(now() - (availability?.changedAt ?? 0)) < RECENT_MS;
  const verdict = useSiteCheck(availability?.checkUrl, isWatched ? availability?.state : undefined);
  const arrival = availability?.responseTime ? `Arrival in ${availability.responseTime},` : "Longer arrival times,";

  const promisesTime = useOverview().facts.some(({ name }) => name === "response_time");
  const hasArrivalTime = availability?.hasArrivalTime ?? promisesTime;

  const choose = (wanted: AvailabilityChange): Promise<void> =>
    run(async () => {
      await change(wanted);
      setChoosing((open) => (open === choosing ? undefined : open));
      // The button that was pressed is about to go.
      section.current?.focus();
    });
  // The second half of a double tap lands on whatever has moved under the finger.
  const ending = (wanted: AvailabilityChange) => (tap: MouseEvent) => tap.detail < 2 && choose(wanted);
  const opener = (kind: "closed" | "late") => ({
    "aria-expanded": choosing === kind,
    onClick: () => setChoosing(choosing === kind ? undefined : kind),
  });

  return (
    <section className="right-now stack" aria-label="Right now" ref={section} tabIndex={-1}>
      <div className="right-now-openers">
        <Button icon={PhoneOff} label="I can’t take calls" {...opener("closed")} />
        {hasArrivalTime && <Button icon={Timer} label="Running late" {...opener("late")} />}
      </div>
      {choosing && (
        <div className="card stack" aria-busy={isBusy}>
          {choosing === "closed" ? (
            <CloseChoices
              now={now}
              hours={availability?.hours ?? null}
              hasShop={availability?.hasShop}
              onChoose={choose}
            />
          ) : (
            <LateChoices now={now} onChoose={choose} />
          )}
        </div>
      )}
      <Failure message={error} />
      <div className={isWatched || isBusy ? "card right-now-list" : "right-now-idle"}>
        {closedUntil && (
          <Item name="Not taking calls" detail={`Until ${timeInWords(closedUntil, now())}`}>
            <Button label="Take calls again" onClick={ending("reopen")} />
          </Item>
        )}
        {late && (
          <Item
            name={`Running ${late.minutes} minutes late`}
            detail={`${arrival} until ${timeInWords(late.until, now())}`}
          >
            <Button label="Back on time" onClick={ending("onTime")} />
          </Item>
        )}
        <p role="status" className={isBusy ? "checking" : verdict}>
          {isBusy && "Sending…"}
          {/* After a failure, a word on the last change would be taken for one on this. */}
          {!isBusy && isWatched && !error && <Confirmation verdict={verdict} isOn={isOn} />}
          {!isBusy && isOn && error && "As far as this device knows, your site still says this."}
        </p>
      </div>
      {availability && <Published {...availability} />}
    </section>
  );
}

function Confirmation({ verdict, isOn }: { verdict: Verdict; isOn: boolean }): ReactNode {
  const live = isOn ? "Live on your site now." : "Ended. Your site shows what you have published.";
  return (
    <>
      <Icon icon={verdict === "live" ? CircleCheck : verdict === "checking" ? Hourglass : TriangleAlert} />
      {verdict === "live" ? live : `${isOn ? "" : "You ended it. "}${DOUBTS[verdict]}`}
    </>
  );
}

/** The closures and notices that are at the top of every published page. */
function Published({ hours, notices, now }: Availability): ReactNode {
  const moment = ukMoment(now);
  const closures = (hours?.closures ?? []).filter((closure) => isAnnounced(moment, closure));
  const items = [
    ...closures.map((closure) => {
      const isInForce = isShut(moment.date, moment.minute, { closures: [closure] });
      const name = closure.open ? "Special hours" : isInForce ? "Closed now" : "Closure announced";
      return { name, detail: closure.notice, label: isInForce ? "Reopen" : "Cancel it", to: "/jobs/holiday" };
    }),
    ...notices
      .filter(({ dates }) => isWithin(moment.date, dates))
      .map(({ text }) => ({ name: "Notice showing", detail: text, label: "Take it down", to: "/jobs/notice" })),
  ];
  if (items.length === 0) return null;
  return (
    <div className="card right-now-list">
      {items.map(({ name, detail, label, to }) => (
        <Item key={name + detail} name={name} detail={detail}>
          <Button label={label} to={to} />
        </Item>
      ))}
    </div>
  );
}

function Item({ name, detail, children }: { name: string; detail: string; children: ReactNode }): ReactNode {
  return (
    <div className="right-now-item">
      <p>
        <b>{name}</b> <span className="hint">{detail}</span>
      </p>
      {children}
    </div>
  );
}
