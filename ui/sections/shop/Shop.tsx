import type { ReactNode } from "react";
import { MoreLink } from "../../components/Buttons.tsx";
import { Section } from "../../components/Section.tsx";
import { addressLine, Closures, OpenOrClosed, ShopDetails, WeekTable } from "../../components/Shop.tsx";
import { useFirm, useWords } from "../../screen.ts";
import type { Titled } from "../sections.server.ts";
import type { Data } from "./loader.server.ts";

export function Shop({ title, branches }: Titled<Data>): ReactNode {
  const [{ shop }, say] = [useFirm(), useWords()];
  if (!shop || branches.length > 0) {
    return (
      <Section title={title ?? say("shop.all")}>
        <ul className="grid">
          {[...(shop ? [shop] : []), ...branches].map((one) => (
            <li key={"id" in one ? one.id : ""} className="box stack">
              <h3>{"name" in one ? one.name : one.address.town}</h3>
              <ShopDetails shop={one} />
            </li>
          ))}
        </ul>
      </Section>
    );
  }
  const { parking, directions } = shop.finding;
  return (
    <section className="section">
      <div className="wrap split">
        <div className="stack">
          <h2>{title ?? say("shop.title")}</h2>
          <address className="lead">{addressLine(shop.address)}</address>
          {parking && <p>{parking}</p>}
          {directions && <MoreLink href={directions}>{say("shop.directions")}</MoreLink>}
        </div>
        <div className="box stack">
          <OpenOrClosed shop={shop} />
          <WeekTable week={shop.week} caption={say("shop.hours")} />
          {shop.isCallHours && (
            <div className="note">
              <Closures />
            </div>
          )}
        </div>
      </div>
    </section>
  );
}
