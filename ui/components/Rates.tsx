import { type ReactNode, useEffect, useState } from "react";
import { type Rate, rateAt } from "../rules/rates.ts";
import { useFirm } from "../screen.ts";
import { Icon } from "./Icon.tsx";
import "./Rates.css";

const RECHECK_MS = 10_000;
export const VAT_NOTE = {
  included: "Prices include VAT.",
  excluded: "Prices exclude VAT.",
  "not-registered": "No VAT is charged.",
};

/** `null` until hydration, since a cached page cannot know the time. */
export function useCurrentRate(): Rate | null {
  const { hours } = useFirm();
  const [rate, setRate] = useState<Rate | null>(null);
  useEffect(() => {
    const update = (): void => setRate(rateAt(new Date(), hours));
    update();
    const timer = setInterval(update, RECHECK_MS);
    return () => clearInterval(timer);
  }, [hours]);
  return rate;
}

export function AppliesNow(): ReactNode {
  return <mark className="now">Applies now</mark>;
}

export function Rates(): ReactNode {
  const { prices, hours } = useFirm();
  const current = useCurrentRate();
  const rate = (name: Rate, label: string): ReactNode => (
    <li aria-current={name === current ? "time" : undefined}>
      <b>{prices[name]}</b>
      <Icon name={name === "day" ? "sun" : "moon"} />
      <span>{label}</span>
      {name === current && <AppliesNow />}
    </li>
  );
  return (
    <div className="rates">
      <ul aria-label="Emergency call-out rates">
        {rate("day", "Standard hours")}
        {rate("night", hours.night)}
      </ul>
      <p>{`${prices.ratesNote ?? "Emergency call-out."} ${VAT_NOTE[prices.vat]}`}</p>
    </div>
  );
}
