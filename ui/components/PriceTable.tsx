import type { ReactNode } from "react";
import type { Rate } from "../generated.ts";
import { useRates, useWords } from "../screen.ts";
import { useStatus } from "../use-now.ts";
import { AppliesNow, useRateTerms } from "./Rates.tsx";
import "./PriceTable.css";

/** Each `href` is the page of the service that the row prices. */
export interface PriceList {
  callOutHref?: string;
  /** Set for some chosen jobs, in place of the rates and their terms. */
  terms?: string;
  /** The first may have no name. */
  groups: { name?: string; rows: { label: string; price: string; href?: string }[] }[];
}

function rateName(name: string, { label, isNight }: Rate): string {
  const when = isNight
    ? `after hours (${label})`
    : label.replace(/^(Standard|Week|Bank)/, (word) => word.toLowerCase());
  return when ? `${name}, ${when}` : name;
}

function linked(name: string, href?: string): ReactNode {
  return href ? <a href={href}>{name}</a> : name;
}

export function PriceTable({ callOutHref, terms, groups }: PriceList): ReactNode {
  const [allRates, rateTerms, current, say] = [useRates(), useRateTerms(), useStatus().rate, useWords()];
  const rates = terms === undefined ? allRates : [];
  return (
    <table className="price-table">
      {(terms ?? rateTerms) && <caption>{terms ?? rateTerms}</caption>}
      {rates.length > 0 && (
        <tbody>
          {rates.map((rate) => (
            <tr key={rate.amount} aria-current={rate === current ? "time" : undefined}>
              <th scope="row">
                {linked(rateName(say("prices.rate"), rate), callOutHref)}
                {rate === current && <AppliesNow />}
              </th>
              <td>{rate.amount}</td>
            </tr>
          ))}
        </tbody>
      )}
      {groups.map(({ name, rows }) => (
        <tbody key={name ?? ""}>
          {name && (
            <tr>
              <th scope="rowgroup" colSpan={2}>
                {name}
              </th>
            </tr>
          )}
          {rows.map(({ label, price, href }) => (
            <tr key={label + price}>
              <th scope="row">{linked(label, href)}</th>
              <td>{price}</td>
            </tr>
          ))}
        </tbody>
      ))}
    </table>
  );
}
