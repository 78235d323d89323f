import type { ReactNode } from "react";
import { Prices } from "../../components/Prices.tsx";
import type { Titled } from "../sections.server.ts";
import type { Data } from "./loader.server.ts";

export function PriceList(list: Titled<Data>): ReactNode {
  return <Prices {...list} />;
}
