// Prices as pages show them. A town's come with its travel charge in them.

import type { PricedService } from "../components/PopularServices.tsx";
import type { PricesData } from "../components/Prices.tsx";
import type { JobPrice, Local, Service } from "../generated.ts";
import { joined, type Say } from "../rules/words.ts";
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

function firstHref({ services }: Catalogue, isWanted: (service: Service) => boolean): string | undefined {
  const service = services.find(isWanted);
  return service && serviceLink(service).href;
}

function grouped(catalogue: Catalogue, jobs: JobPrice[]): PricesData["groups"] {
  const say = wordsFor(catalogue);
  const groups = [...new Set([null, ...jobs.map(({ group }) => group)])].map((name) => ({
    name: name ?? undefined,
    rows: jobs
      .filter(({ group }) => group === name)
      .map((job) => ({
        label: job.label,
        price: priceText(job, say),
        href: firstHref(catalogue, ({ price }) => price === job.id),
      })),
  }));
  return groups.filter(({ rows }) => rows.length > 0);
}

export function priceList(catalogue: Catalogue): PricesData | undefined {
  const groups = grouped(
    catalogue,
    catalogue.jobs.filter(({ plusVat }) => !plusVat),
  );
  if (groups.length + catalogue.firm.prices.rates.length === 0) return undefined;
  const { tableNote, discounts } = catalogue.priceNotes;
  return { tableNote, discounts, callOutHref: firstHref(catalogue, ({ emergency }) => emergency), groups };
}

/** Some jobs alone. A price for businesses says for itself that VAT is extra. */
export function chosenPrices(catalogue: Catalogue, ids: string[]): PricesData {
  const say = wordsFor(catalogue);
  const jobs = [...new Set(ids)].flatMap((id) => jobPriced(catalogue, id) ?? []);
  const vat = jobs.some(({ amount, plusVat }) => amount && !plusVat) && say("prices.vat");
  const isForHomes = !jobs.some(({ plusVat }) => plusVat);
  const terms = joined(
    say("prices.travel"),
    catalogue.firm.prices.rates.length === 0 && say("prices.call_out_fee"),
    isForHomes && vat,
  );
  // The note was written for the public list.
  const tableNote = isForHomes ? catalogue.priceNotes.tableNote : null;
  return { tableNote, discounts: [], terms, groups: grouped(catalogue, jobs) };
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
