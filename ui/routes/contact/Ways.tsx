import type { ReactNode } from "react";
import { Icon } from "../../components/Icon.tsx";
import type { IconName } from "../../components/icons.ts";
import { LabelledLine } from "../../components/LabelledLine.tsx";
import { addressLine, Closures, WeekTable } from "../../components/Shop.tsx";
import { keepsHours } from "../../rules/schedule.ts";
import { useFirm, useWords } from "../../screen.ts";
import { useStatus } from "../../use-now.ts";
import "../../components/Points.css";

/** Where the firm is, its hours and its other lines. */
export function Ways(): ReactNode {
  const [{ hours, address, reviewUrl, shop, lines }, say, { isAway }] = [useFirm(), useWords(), useStatus()];
  const { office, weekends, week, visits } = hours;
  const others = lines.filter(({ onContactPage }) => onContactPage);
  const payment = say("price_list.ways_to_pay");
  // The shop's own box has them.
  const showsCallHours = !shop?.isCallHours;
  return (
    <div className="contact-ways">
      {!shop && (
        <Way icon="map-pin" title={say("contact.address")}>
          <address>{addressLine(address)}</address>
        </Way>
      )}
      {(showsCallHours || office || weekends || visits) && (
        <Way icon="clock" title={say("contact.hours")}>
          {office && (
            <p>
              {office.days}: <span>{office.times}</span>
            </p>
          )}
          {weekends && <p>{`Weekends: ${weekends}`}</p>}
          {showsCallHours &&
            (week && keepsHours(hours) ? (
              <WeekTable week={week} caption={say("contact.call_hours")} />
            ) : (
              <p>{say(isAway ? "quote.lines_open_when_away" : "contact.all_hours")}</p>
            ))}
          {visits && <WeekTable week={visits} caption={say("contact.visit_hours")} />}
          {showsCallHours && <Closures />}
        </Way>
      )}
      {others.length > 0 && (
        <Way icon="phone" title={say("contact.other_lines")}>
          {others.map((line) => (
            <LabelledLine key={line.label} {...line} />
          ))}
        </Way>
      )}
      {payment && (
        <Way icon="pound" title={say("contact.paying")}>
          <p>{payment}</p>
        </Way>
      )}
      {reviewUrl && (
        <Way icon="badge-check" title={say("contact.review")}>
          <a href={reviewUrl}>Leave a Review</a>
        </Way>
      )}
    </div>
  );
}

function Way({ icon, title, children }: { icon: IconName; title: string; children: ReactNode }): ReactNode {
  return (
    <section>
      <Icon name={icon} />
      <h2>{title}</h2>
      {children}
    </section>
  );
}
