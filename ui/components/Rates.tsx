import type { ReactNode } from "react";
import type { Firm } from "../generated.ts";
import { useFirm } from "../screen.ts";
import { useStatus } from "../use-now.ts";
import "./Rates.css";

export const VAT_NOTE = {
  included: "Prices include VAT.",
  excluded: "Prices exclude VAT.",
  "not-registered": "No VAT is charged.",
};

/** What a caller must know beside any rate. */
export function rateTerms({ prices, noCallOutFee }: Firm): string {
  const terms = [
    prices.ratesNote,
    prices.callOutFee && `Each call-out rate includes a ${prices.callOutFee} call-out fee.`,
    prices.ratesOverlap && "Where two rates overlap, the higher applies.",
    VAT_NOTE[prices.vat],
    noCallOutFee && "No call-out fee: if you decline our quote, you pay nothing.",
  ];
  return terms.filter(Boolean).join(" ");
}

export function AppliesNow(): ReactNode {
  return <mark className="now">Applies now</mark>;
}

export function Rates(): ReactNode {
  const firm = useFirm();
  const current = useStatus().rate;
  const isNamed = firm.prices.ratesNote || !firm.prices.rates[0]?.label;
  return (
    <div className="rates">
      <ul aria-label="Emergency call-out rates">
        {firm.prices.rates.map((rate) => (
          <li key={rate.amount} aria-current={rate === current ? "time" : undefined}>
            <b>{rate.amount}</b>
            {rate.label || "Emergency call-out"}
            {rate === current && <AppliesNow />}
          </li>
        ))}
      </ul>
      <p>{(isNamed ? "" : "Emergency call-out. ") + rateTerms(firm)}</p>
    </div>
  );
}
