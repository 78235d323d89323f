// A place that customers can come to: the firm's own shop, or a branch.

import type { ReactNode } from "react";
import type { Address, Branch, Shop, Week } from "../generated.ts";
import { shopStateAt } from "../rules/schedule.ts";
import { shopSentence } from "../rules/standing.ts";
import { useFirm, useWords } from "../screen.ts";
import { useIsOutOfDate, useNow } from "../use-now.ts";
import { MoreLink } from "./Buttons.tsx";
import { PhoneLink } from "./PhoneLink.tsx";
import "./Shop.css";

export type Premises = Shop | Branch;

export function addressLine({ street, town, postcode }: Address): string {
  return street ? `${street}, ${town} ${postcode}` : town;
}

export function OpenOrClosed({ shop }: { shop: Premises }): ReactNode {
  const [{ hours }, say, now] = [useFirm(), useWords(), useNow()];
  if (useIsOutOfDate() || !now || !shop.week) return null;
  const state = shopStateAt(now, hours, "isCallHours" in shop && shop.isCallHours ? undefined : shop.week);
  const text = shopSentence(say, now.date, { ...state, name: "name" in shop ? shop.name : undefined });
  return text && <p className={state.isOpen ? "state open" : "state"}>{text}</p>;
}

/** Those that have not yet ended. */
export function Closures(): ReactNode {
  const today = useNow()?.date ?? "";
  const coming = useFirm().hours.closures.filter(({ dates: { to } }) => to?.length === 5 || (to ?? today) >= today);
  return coming.map(({ label }) => <p key={label}>{label}</p>);
}

export function ShopDetails({ shop }: { shop: Premises }): ReactNode {
  const say = useWords();
  const { parking, directions } = shop.finding;
  return (
    <>
      <address>
        {"phone" in shop && <PhoneLink phone={shop.phone} className="number" />}
        {addressLine(shop.address)}
      </address>
      <OpenOrClosed shop={shop} />
      {shop.week && <WeekTable week={shop.week} caption={say("shop.hours")} />}
      {"isCallHours" in shop && shop.isCallHours && (
        <div className="note">
          <Closures />
        </div>
      )}
      {parking && <p className="note">{parking}</p>}
      {directions && <MoreLink href={directions}>{say("shop.directions")}</MoreLink>}
    </>
  );
}

export function ShopBox({ shop }: { shop?: Premises | null }): ReactNode {
  const say = useWords();
  if (!shop) return null;
  return (
    <section className="box stack">
      <h2>{"name" in shop ? say("shop.branch_title", { branch: shop.name }) : say("shop.title")}</h2>
      <ShopDetails shop={shop} />
    </section>
  );
}

export function WeekTable({ week, caption }: { week: Week; caption: string }): ReactNode {
  return (
    <table className="week">
      <caption>{caption}</caption>
      <tbody>
        {week.lines.map(({ days, times }) => (
          <tr key={days}>
            <th scope="row">{days}</th>
            <td>{times}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
