import type { PricesData } from "../../components/Prices.tsx";
import { chosenPrices, priceList } from "../../server/prices.ts";
import type { SectionLoader } from "../sections.server.ts";

export type Data = PricesData;

export const loader: SectionLoader<Data> = {
  words: ["price_list"],
  load(catalogue, section, all) {
    const list = section.prices.length > 0 ? chosenPrices(catalogue, section.prices) : priceList(catalogue);
    return list ? { ...list, isFirst: section === all.find(({ kind }) => kind === "prices") } : null;
  },
};
