import type { ReactNode } from "react";
import type { ContentIcon } from "../generated.ts";
import type { LinkTo } from "../page.ts";
import { joined } from "../rules/words.ts";
import { useWords } from "../screen.ts";
import { Icon } from "./Icon.tsx";
import { ALL_SERVICES } from "./Links.tsx";
import { useVisitTerms } from "./Rates.tsx";
import { Section } from "./Section.tsx";
import "./ServiceCards.css";

/** With the figure that the service's own page leads with, and what it buys. */
export interface PricedService extends LinkTo {
  icon: ContentIcon;
  figure: string;
  label: string;
}

export interface Popular {
  services: PricedService[];
  /** What holds for the prices shown. */
  vat?: string;
  hasPriceList: boolean;
  hasUnpriced: boolean;
}

/** A row of front doors, each with its price. */
export function PopularServices({ services, vat, hasPriceList, hasUnpriced }: Popular): ReactNode {
  const say = useWords();
  const terms = joined(useVisitTerms(hasUnpriced), vat);
  if (services.length === 0) return null;
  return (
    <Section title={say("town.popular")} more={ALL_SERVICES} isTinted>
      <ul className="grid services doors">
        {services.map(({ href, name, icon, figure, label }) => (
          <li key={href} className="card">
            <Icon name={icon} />
            <h3>
              <a href={href}>{name}</a>
            </h3>
            <p className="note">
              <b>{figure}</b> {label}
            </p>
          </li>
        ))}
      </ul>
      <p className="note">
        {terms && `${terms} `}
        {hasPriceList && <a href="/services#prices">{say("price_list.link")}</a>}
      </p>
    </Section>
  );
}
