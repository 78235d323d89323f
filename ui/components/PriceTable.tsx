import type { ReactNode } from "react";
import type { JobPrice, Rate } from "../generated.ts";
import { useFirm } from "../screen.ts";
import { useStatus } from "../use-now.ts";
import { AppliesNow, rateTerms } from "./Rates.tsx";

export function priceText({ from, amount, unit }: JobPrice): string {
  return [from && "from", amount, unit].filter(Boolean).join(" ");
}

function rateName({ label, isNight }: Rate): string {
  const when = isNight
    ? `after hours (${label})`
    : label.replace(/^(Standard|Week|Bank)/, (word) => word.toLowerCase());
  return when ? `Emergency call-out, ${when}` : "Emergency call-out";
}

/** The page of the service that each row prices: one for the call-out rates, and one for each job in order. */
export interface PriceLinks {
  callOut: string | null;
  jobs: (string | null)[];
}

function linked(name: string, href?: string | null): ReactNode {
  return href ? <a href={href}>{name}</a> : name;
}

export function PriceTable({ links }: { links: PriceLinks }): ReactNode {
  const firm = useFirm();
  const current = useStatus().rate;
  return (
    <table className="price-table">
      <caption>{rateTerms(firm)}</caption>
      <tbody>
        {firm.prices.rates.map((rate) => (
          <tr key={rate.amount} aria-current={rate === current ? "time" : undefined}>
            <th scope="row">
              {linked(rateName(rate), links.callOut)}
              {rate === current && <AppliesNow />}
            </th>
            <td>{rate.amount}</td>
          </tr>
        ))}
        {firm.prices.jobs.map((job, index) => (
          <tr key={job.id}>
            <th scope="row">{linked(job.label, links.jobs[index])}</th>
            <td>{priceText(job)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
