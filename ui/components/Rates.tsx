import type { ReactNode } from "react";
import { joined } from "../rules/words.ts";
import { useFirm, useRates, useWords } from "../screen.ts";
import { useStatus } from "../use-now.ts";
import "./Rates.css";

/** What a caller must know beside any rate. */
export function useRateTerms(): string {
  const [{ prices }, say] = [useFirm(), useWords()];
  return joined(
    useRates().length > 0 && prices.ratesNote,
    say("prices.rate_with_travel"),
    say("prices.call_out_fee"),
    prices.ratesOverlap && "Where two rates overlap, the higher applies.",
    say("prices.travel"),
    say("prices.vat"),
    say("prices.no_call_out_fee"),
  );
}

/** What a visit adds to the price of a job. An amount says for itself that it holds a town's travel. */
export function useVisitTerms(isUnpriced: boolean): string {
  const say = useWords();
  return joined(
    isUnpriced && say("prices.town_travel"),
    say("prices.travel"),
    useRates().length === 0 && say("prices.call_out_fee"),
  );
}

export function AppliesNow(): ReactNode {
  return <mark className="now">{useWords()("prices.applies_now")}</mark>;
}

export function Rates(): ReactNode {
  const [{ prices }, rates, terms, current] = [useFirm(), useRates(), useRateTerms(), useStatus().rate];
  const name = useWords()("prices.rate");
  if (rates.length === 0) return null;
  const isNamed = prices.ratesNote || !rates[0]?.label;
  return (
    <div className="rates">
      <ul aria-label={`${name} rates`}>
        {rates.map((rate) => (
          <li key={rate.amount} aria-current={rate === current ? "time" : undefined}>
            <b>{rate.amount}</b>
            {rate.label || name}
            {rate === current && <AppliesNow />}
          </li>
        ))}
      </ul>
      <p>{joined(!isNamed && `${name}.`, terms)}</p>
    </div>
  );
}
