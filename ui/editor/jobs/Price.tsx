import { type ReactNode, useState } from "react";
import { Link } from "react-router-dom";
import { Screen } from "../components/Screen.tsx";
import { Field } from "../forms/Field.tsx";
import { asFields, asList, asText, slugOf } from "../forms/shape.ts";
import { type Fields, SETTINGS } from "../generated.ts";
import { editLink, type Path, toField } from "../paths.ts";
import type { Editable } from "../store/index.ts";
import { useDocument } from "../store/index.ts";
import { Ask, AskWhether } from "./parts/Ask.tsx";
import { Unpublished } from "./parts/Done.tsx";
import { JobForm } from "./parts/JobForm.tsx";
import { needed, useForm } from "./parts/useForm.ts";
import { capitalised, filled, itemsOf, listed } from "./parts/values.ts";

type Row = { path: Path; label: string; hint: string };

const POUNDS = /^£?\s*\d+(,\d{3})*(\.\d\d?)?$/;

function ratesIn({ prices, hours }: Fields, hadFee: boolean): Row[] {
  const { night_starts, night_ends } = asFields(hours);
  const others = itemsOf(asFields(prices).rate).map(({ id, days, times }, index) => ({
    path: ["prices", "rate", index, "amount"],
    label: capitalised(`${asText(id).replace(/[_-]/g, " ")} rate`),
    hint: capitalised([listed(asList(days).map(asText)), asText(times)].filter(Boolean).join(", ")),
  }));
  const night = { path: ["prices", "night"], label: "Night rate", hint: `${night_starts} to ${night_ends}` };
  const fee = { path: ["prices", "call_out_fee"], label: "Call-out fee", hint: "Part of each rate" };
  return [
    { path: ["prices", "day"], label: "Standard rate", hint: "When no other applies" },
    ...(night_starts ? [night] : []),
    ...others,
    ...(hadFee ? [fee] : []),
  ];
}

function Prices({ title, rows }: { title: string; rows: Row[] }): ReactNode {
  if (rows.length === 0) return null;
  return (
    <section className="stack">
      <h2>{title}</h2>
      <div className="card job-prices">
        {rows.map((row) => (
          <Field key={toField(row.path)} file={SETTINGS} {...row} />
        ))}
      </div>
    </section>
  );
}

/** Jobs, rates and the two standard rates share one set of names. */
function freeId(label: string, prices: Fields): string {
  const taken = ["day", "night", ...[...itemsOf(prices.job), ...itemsOf(prices.rate)].map(({ id }) => id)];
  const stem = slugOf(label).replaceAll("-", "_") || "job";
  let id = stem;
  for (let number = 2; taken.includes(id); number++) id = `${stem}_${number}`;
  return id;
}

function NewJob({ settings }: { settings: Editable }): ReactNode {
  const form = useForm("price", { label: "", amount: "", from: "" }, ({ label, amount }) => ({
    label: needed(label, "Say what the job is."),
    amount: !POUNDS.test(amount.trim()) && "Give a price in pounds, like 75 or 75.50.",
  }));
  const { label, amount, from } = form.answers;
  const [wasBegun] = useState(label !== "" || amount !== "");
  const [added, setAdded] = useState("");

  function add(): void {
    const prices = asFields(settings.value.prices);
    const job = { id: freeId(label, prices), ...filled({ label, amount }), ...(from ? { from: true } : {}) };
    settings.set(["prices", "job"], [...itemsOf(prices.job), job]);
    setAdded(`${label} is now in the list above.`);
  }

  return (
    <details className="job-fold" open={wasBegun}>
      <summary>Add a job</summary>
      <JobForm form={form} action="Add to the list" onSubmit={add}>
        <Ask form={form} name="label" label="Name of the job" />
        <Ask form={form} name="amount" label="Its price" widget="money" />
        <AskWhether form={form} name="from" label="Say “from” before the price" />
      </JobForm>
      <p role="status">{added}</p>
    </details>
  );
}

function PriceList({ settings }: { settings: Editable }): ReactNode {
  const prices = asFields(settings.value.prices);
  // Clearing the box to type a new fee takes it out of the document, and the box must not go with it.
  const [hadFee] = useState(prices.call_out_fee !== undefined);
  const jobs = itemsOf(prices.job).map(({ label, from, unit }, index) => ({
    path: ["prices", "job", index, "amount"],
    label: asText(label),
    hint: capitalised([from && "starting price", asText(unit)].filter(Boolean).join(", ")),
  }));
  return (
    <div className="job">
      <Prices title="Call-outs" rows={ratesIn(settings.value, hadFee)} />
      <Prices title="Jobs" rows={jobs} />
      <Unpublished file={SETTINGS} />
      <NewJob settings={settings} />
      <Link className="job-aside" to={editLink(SETTINGS, "prices")}>
        Rename or remove a price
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
