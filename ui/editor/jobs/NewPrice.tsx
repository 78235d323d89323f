import { type ReactNode, useState } from "react";
import { asFields, asText, slugOf } from "../forms/shape.ts";
import type { Fields } from "../generated.ts";
import type { Editable } from "../store/index.ts";
import { Ask } from "./parts/Ask.tsx";
import { JobForm } from "./parts/JobForm.tsx";
import { needed, useForm } from "./parts/useForm.ts";
import { filled, itemsOf, unlessPounds } from "./parts/values.ts";

const KINDS = [
  { value: "fixed", label: "A fixed price" },
  { value: "from", label: "From a starting price" },
  { value: "range", label: "A range" },
  { value: "request", label: "On request" },
];

const amountOf = (typed: string): number => Number(typed.replace(/[£,\s]/g, ""));

/** Jobs, rates and the two standard rates share one set of names. */
function freeId(label: string, prices: Fields): string {
  const taken = ["day", "night", ...[...itemsOf(prices.job), ...itemsOf(prices.rate)].map(({ id }) => id)];
  const stem = slugOf(label).replaceAll("-", "_") || "job";
  let id = stem;
  for (let number = 2; taken.includes(id); number++) id = `${stem}_${number}`;
  return id;
}

export function NewPrice({ settings }: { settings: Editable }): ReactNode {
  const blank = { label: "", kind: "fixed", amount: "", up_to: "", group: "" };
  const form = useForm("price", blank, ({ label, kind, amount, up_to }) => ({
    label: needed(label, "Say what the job is."),
    amount: kind !== "request" && unlessPounds(amount),
    up_to:
      kind === "range" &&
      (unlessPounds(up_to) || (amountOf(up_to) <= amountOf(amount) && "Give more than the lowest price.")),
  }));
  const { label, kind, amount, up_to, group } = form.answers;
  const [wasBegun] = useState(label !== "" || amount !== "");
  const [added, setAdded] = useState("");
  const prices = asFields(settings.value.prices);
  const groups = [...new Set(itemsOf(prices.job).flatMap((job) => asText(job.group) || []))];

  function add(): void {
    const terms: Record<string, Fields> = {
      fixed: filled({ amount }),
      from: { ...filled({ amount }), from: true },
      range: filled({ amount, up_to }),
      request: { on_request: true },
    };
    const job = { id: freeId(label, prices), ...filled({ label, group }), ...terms[kind] };
    settings.set(["prices", "job"], [...itemsOf(prices.job), job]);
    setAdded(`${label} is now in the list above.`);
  }

  return (
    <details className="job-fold" open={wasBegun}>
      <summary>Add a job</summary>
      <JobForm form={form} action="Add to the list" onSubmit={add}>
        <Ask form={form} name="label" label="Name of the job" />
        <Ask form={form} name="kind" label="Kind of price" choices={KINDS} />
        {kind !== "request" && (
          <Ask form={form} name="amount" label={kind === "range" ? "Lowest price" : "Its price"} widget="money" />
        )}
        {kind === "range" && <Ask form={form} name="up_to" label="Highest price" widget="money" />}
        {groups.length > 0 && (
          <Ask
            form={form}
            name="group"
            label="Group"
            choices={groups.map((it) => ({ value: it, label: it }))}
            optional
          />
        )}
      </JobForm>
      <p role="status">{added}</p>
    </details>
  );
}
