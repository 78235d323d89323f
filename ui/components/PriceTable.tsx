import type { ReactNode } from "react";
import type { JobPrice } from "../generated.ts";
import { useFirm } from "../screen.ts";
import { AppliesNow, useCurrentRate, VAT_NOTE } from "./Rates.tsx";

export function priceText({ from, amount, unit }: JobPrice): string {
  return [from && "from", amount, unit].filter(Boolean).join(" ");
}

export function PriceTable(): ReactNode {
  const { prices, hours, noCallOutFee } = useFirm();
  const current = useCurrentRate();
  const row = (key: string, label: string, price: string): ReactNode => (
    <tr key={key} aria-current={key === current ? "time" : undefined}>
      <th scope="row">
        {label}
        {key === current && <AppliesNow />}
      </th>
      <td>{price}</td>
    </tr>
  );
  return (
    <table className="price-table">
      <caption>
        {VAT_NOTE[prices.vat]}
        {noCallOutFee && " No call-out fee: if you decline our quote, you pay nothing."}
      </caption>
      <tbody>
        {row("day", "Emergency call-out, standard hours", prices.day)}
        {row("night", `Emergency call-out, after hours (${hours.night})`, prices.night)}
        {prices.jobs.map((job) => row(job.id, job.label, priceText(job)))}
      </tbody>
    </table>
  );
}
