import type { ReactNode } from "react";
import type { PriceNotes } from "../generated.ts";
import { useWords } from "../screen.ts";
import { QuoteButton } from "./Buttons.tsx";
import { Ticks } from "./Points.tsx";
import { type PriceList, PriceTable } from "./PriceTable.tsx";

export type PricesData = PriceList &
  Pick<PriceNotes, "tableNote" | "discounts"> & {
    /** Only a page's first list is `#prices`. */ isFirst?: boolean;
  };

/** The price list, with what stands beside it. */
export function Prices({
  title,
  isFirst = true,
  tableNote,
  discounts,
  ...list
}: PricesData & { title?: string }): ReactNode {
  const say = useWords();
  const payment = say("price_list.ways_to_pay");
  return (
    <section className="section" id={isFirst ? "prices" : undefined}>
      <div className="wrap split">
        <div className="stack">
          <h2>{title ?? say("price_list.title")}</h2>
          {tableNote && <p className="lead">{tableNote}</p>}
          {discounts.length > 0 && <Ticks items={discounts.map((name) => ({ name }))} />}
          {payment && <p>{payment}</p>}
          <p className="actions">
            <QuoteButton />
          </p>
        </div>
        <PriceTable {...list} />
      </div>
    </section>
  );
}
