import type { ReactNode } from "react";
import type { Prices, Service } from "../generated.ts";
import type { LinkTo } from "../page.ts";
import { useFirm } from "../screen.ts";
import { Icon } from "./Icon.tsx";
import { ALL_SERVICES } from "./Links.tsx";
import { priceText } from "./PriceTable.tsx";
import { VAT_NOTE } from "./Rates.tsx";
import { Section } from "./Section.tsx";
import "./ServiceCards.css";

export type PricedService = LinkTo & Pick<Service, "icon" | "price" | "emergency">;

/** The figure that the service's own page leads with, and what it buys. */
function cost({ price, emergency }: PricedService, { jobs, rates, ratesNote }: Prices): [string, string] {
  const job = jobs.find(({ id }) => id === price);
  if (job) return [priceText({ ...job, unit: null }), job.unit ? `${job.label}, ${job.unit}` : job.label];
  const [lowest, higher] = [...rates].sort((a, b) => a.pence - b.pence);
  if (!emergency || !lowest) return ["Quoted", "for each job"];
  return [`${higher ? "from " : ""}${lowest.amount}`, ratesNote ?? "Emergency call-out"];
}

/** A row of front doors, each with its price. */
export function PopularServices({ services }: { services: PricedService[] }): ReactNode {
  const { prices } = useFirm();
  if (services.length === 0) return null;
  return (
    <Section title="Popular services" more={ALL_SERVICES} isTinted>
      <ul className="grid services doors">
        {services.map((service) => {
          const [figure, label] = cost(service, prices);
          return (
            <li key={service.href} className="card">
              <Icon name={service.icon} />
              <h3>
                <a href={service.href}>{service.name}</a>
              </h3>
              <p className="note">
                <b>{figure}</b> {label}
              </p>
            </li>
          );
        })}
      </ul>
      <p className="note">
        {`${VAT_NOTE[prices.vat]} `}
        <a href="/services#prices">See all prices</a>
      </p>
    </Section>
  );
}
