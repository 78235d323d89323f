import { createContext, useContext } from "react";
import type { Firm, Phone, Rate } from "./generated.ts";
import type { Boot } from "./page.ts";
import type { Query } from "./rules/query.ts";
import { type Say, sayer } from "./rules/words.ts";

export interface Screen extends Boot {
  /** Changes the address's query without adding to the browser's history. */
  setQuery: (query: Query) => void;
}

export const ScreenContext = createContext<Screen | null>(null);

export function useScreen(): Screen {
  const screen = useContext(ScreenContext);
  if (!screen) throw new Error("A component is outside <App>");
  return screen;
}

export function useFirm(): Firm {
  return useScreen().site.firm;
}

/** What the current route's loader gave. */
export function usePageData<Data>(): Data {
  return useScreen().page.data as Data;
}

/** The number that this page's call links dial: its branch's, if it has one. */
export function usePhone(): Phone {
  const { site, page } = useScreen();
  return (page.branch ?? site.firm).phone;
}

export function useWords(): Say {
  const { site, page } = useScreen();
  return sayer(site.words, page.words, page.names);
}

/** The call-out rates for this page's place and job, which may be none. */
export function useRates(): Rate[] {
  const { site, page } = useScreen();
  return page.rates ?? site.firm.prices.rates;
}
