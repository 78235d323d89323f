// Prices as pages show them. A town's come with its travel charge in them.

import type { PricedService } from "../components/PopularServices.tsx";
import type { PricesData } from "../components/Prices.tsx";
import type { JobPrice, Local, Service } from "../generated.ts";
import type { Say } from "../rules/words.ts";
import type { Catalogue } from "./catalogue.ts";
import { serviceLink } from "./links.ts";
import { wordsFor } from "./words.ts";

export function jobPriced(catalogue: Catalogue, id: string | null, local?: Local): JobPrice | undefined {
  return (local?.jobs ?? catalogue.jobs).find((job) => job.id === id);
}

export function priceText({ from, amount, unit }: JobPrice, say: Say): string {
  return amount ? [from && "from", amount, unit].filter(Boolean).join(" ") : say("price_list.on_request");
}

/** Whether `/services#prices` has anything in it. */
export function hasPriceList({ firm, jobs, services }: Catalogue): boolean {
  return services.length > 0 && (firm.prices.rates.length > 0 || jobs.some(({ plusVat }) => !plusVat));
}

export function priceList(catalogue: Catalogue): PricesData | undefined {
  if (!hasPriceList(catalogue)) return undefined;
  const { tableNote, discounts } = catalogue.priceNotes;
  const say = wordsFor(catalogue);
  const first = (isWanted: (service: Service) => boolean): string | undefined => {
    const service = catalogue.services.find(isWanted);
    return service && serviceLink(service).href;
  };
  const jobs = catalogue.jobs.filter(({ plusVat }) => !plusVat);
  const groups = [...new Set([null, ...jobs.map(({ group }) => group)])].map((name) => ({
    name: name ?? undefined,
    rows: jobs
      .filter(({ group }) => group === name)
      .map((job) => ({ label: job.label, price: priceText(job, say), href: first(({ price }) => price === job.id) })),
  }));
  return {
    tableNote,
    discounts,
    callOutHref: first(({ emergency }) => emergency),
    groups: groups.filter(({ rows }) => rows.length > 0),
  };
}

/** The figure that the service's own page leads with, and what it buys. */
export function leadingPrice(
  catalogue: Catalogue,
  job: JobPrice | undefined,
  { emergency }: Service,
  local: Local,
): Pick<PricedService, "figure" | "label"> {
  const say = wordsFor(catalogue, local);
  if (job) {
    return {
      figure: priceText({ ...job, unit: null }, say),
      label: job.unit ? `${job.label}, ${job.unit}` : job.label,
    };
  }
  const { rates, ratesNote } = catalogue.firm.prices;
  const [lowest, higher] = [...(local.rates ?? rates)].sort((a, b) => a.pence - b.pence);
  if (!emergency || !lowest) {
    const [figure = "", ...rest] = say("price_list.unpriced").split(" ");
    return { figure, label: rest.join(" ") };
  }
  const label = [ratesNote ?? say("prices.rate"), say("prices.rate_with_travel")].filter(Boolean);
  return { figure: `${higher ? "from " : ""}${lowest.amount}`, label: label.join(ratesNote ? " " : ". ") };
}
