import { type ReactNode, useState } from "react";
import { Link } from "react-router-dom";
import { Button } from "../components/Button.tsx";
import { Screen } from "../components/Screen.tsx";
import { Field } from "../forms/Field.tsx";
import { asFields, asList, asText } from "../forms/shape.ts";
import { type Fields, SETTINGS } from "../generated.ts";
import { editLink, type Path, toField } from "../paths.ts";
import type { Editable } from "../store/index.ts";
import { useDocument } from "../store/index.ts";
import { NewPrice } from "./NewPrice.tsx";
import { Unpublished } from "./parts/Done.tsx";
import { capitalised, itemsOf, listed } from "./parts/values.ts";

type Row = { path: Path; label: string; hint: string; isOnRequest?: boolean };

function ratesIn(prices: Fields, { night_starts, night_ends }: Fields): Row[] {
  const others = itemsOf(prices.rate).map(({ id, days, times }, index) => ({
    path: ["prices", "rate", index, "amount"],
    label: capitalised(`${asText(id).replace(/[_-]/g, " ")} rate`),
    hint: capitalised([listed(asList(days).map(asText)), asText(times)].filter(Boolean).join(", ")),
  }));
  const night = { path: ["prices", "night"], label: "Night rate", hint: `${night_starts} to ${night_ends}` };
  const day = { path: ["prices", "day"], label: "Standard rate", hint: "When no other applies" };
  const hasRate = prices.day !== undefined;
  const fee = {
    path: ["prices", "call_out_fee"],
    label: "Call-out fee",
    hint: `Part of each ${hasRate ? "rate" : "visit"}`,
  };
  return [
    ...(hasRate ? [day] : []),
    ...(night_starts ? [night] : []),
    ...others,
    ...(prices.call_out_fee !== undefined ? [fee] : []),
  ];
}

function OnRequest({ path, label }: Row): ReactNode {
  return (
    <div className="job-request">
      {label}
      <Button label="On request" look="quiet" to={editLink(SETTINGS, toField(path))} state={{ back: "/jobs/price" }} />
    </div>
  );
}

function Prices({ title, rows }: { title: string; rows: Row[] }): ReactNode {
  if (rows.length === 0) return null;
  return (
    <section className="stack">
      <h2>{title}</h2>
      <div className="card job-prices">
        {rows.map(({ isOnRequest, ...row }) =>
          isOnRequest ? (
            <OnRequest key={toField(row.path)} {...row} />
          ) : (
            <Field key={toField(row.path)} file={SETTINGS} {...row} />
          ),
        )}
      </div>
    </section>
  );
}

/** `isRange` holds for one that was a range when the screen opened. */
function rowsOf(job: Fields, index: number, isRange: boolean): Row[] {
  const [path, label] = [["prices", "job", index], asText(job.label)];
  const terms = [job.from && !isRange && "starting price", asText(job.unit), job.plus_vat && "plus VAT"];
  const hint = capitalised(terms.filter(Boolean).join(", "));
  if (job.on_request) return [{ path: [...path, "on_request"], label, hint, isOnRequest: true }];
  if (!isRange) return [{ path: [...path, "amount"], label, hint }];
  return [
    { path: [...path, "amount"], label: `${label}, lowest`, hint },
    { path: [...path, "up_to"], label: `${label}, highest`, hint },
  ];
}

function PriceList({ settings }: { settings: Editable }): ReactNode {
  const prices = asFields(settings.value.prices);
  // Clearing a box to type a new price takes it out of the document, and the box must not go with it.
  const [atFirst] = useState(prices);
  const had = { ...atFirst, ...prices };
  const ranges = [atFirst, prices].flatMap(({ job }) => itemsOf(job).filter(({ up_to }) => up_to !== undefined));
  const groups = new Map<string, Row[]>();
  for (const [index, job] of itemsOf(prices.job).entries()) {
    const [group, isRange] = [asText(job.group), ranges.some(({ id }) => id === job.id)];
    groups.set(group, [...(groups.get(group) ?? []), ...rowsOf(job, index, isRange)]);
  }
  const travel = { path: ["prices", "travel", "per_mile"], label: "Price a mile", hint: "" };
  return (
    <div className="job">
      <Prices title="Call-outs" rows={ratesIn(had, asFields(settings.value.hours))} />
      {Array.from(groups, ([group, rows]) => (
        <Prices key={group} title={group || (groups.size > 1 ? "Other jobs" : "Jobs")} rows={rows} />
      ))}
      <Prices title="Travel" rows={had.travel ? [travel] : []} />
      <Unpublished file={SETTINGS} />
      <NewPrice settings={settings} />
      <Link className="job-aside" to={editLink(SETTINGS, "prices")}>
        Rename, regroup or remove a price
      </Link>
    </div>
  );
}

export function Price(): ReactNode {
  const settings = useDocument(SETTINGS);
  return (
    <Screen title="Change a price" back="/" preview="/services#prices">
      {settings && <PriceList settings={settings} />}
    </Screen>
  );
}
