import { type ReactNode, useState } from "react";
import { Screen } from "../components/Screen.tsx";
import { asText } from "../forms/shape.ts";
import { DATE } from "../forms/summary.ts";
import { type Fields, SETTINGS } from "../generated.ts";
import { useDocument, useOverview } from "../store/index.ts";
import { Ask } from "./parts/Ask.tsx";
import { Done } from "./parts/Done.tsx";
import { periodInWords } from "./parts/days.ts";
import { Existing } from "./parts/Existing.tsx";
import { JobForm } from "./parts/JobForm.tsx";
import { needed, useForm } from "./parts/useForm.ts";
import { filled, itemsOf } from "./parts/values.ts";

const PAST = "That day has passed.";

function covers(closure: Fields, first: string, last: string): boolean {
  const [from, to] = [asText(closure.from), asText(closure.to ?? closure.from)];
  return DATE.test(from) && DATE.test(to) && from <= first && last <= to;
}

export function Holiday(): ReactNode {
  const settings = useDocument(SETTINGS);
  const { today } = useOverview();
  const [added, setAdded] = useState<string>();
  const closures = itemsOf(settings?.value.closure);
  const form = useForm("holiday", { from: "", to: "", reason: "" }, ({ from, to }) => ({
    from:
      needed(from, "Choose the first day that you are closed.") ||
      (!to && from < today && PAST) ||
      (closures.some((it) => covers(it, from, to || from)) && "You are already closed on those days."),
    to: to !== "" && (to < from ? "The last day cannot be before the first." : to < today && PAST),
  }));

  function add(): void {
    settings?.set(["closure"], [...closures, filled(form.answers)]);
    setAdded(periodInWords(form.answers.from, form.answers.to, today));
  }

  return (
    <Screen title="Close for a holiday" back="/" preview={SETTINGS}>
      {settings && (
        <div className="job">
          {added ? (
            <Done title={`Closed ${added}`} file={SETTINGS} onAgain={() => setAdded(undefined)} />
          ) : (
            <JobForm form={form} action="Close on these days" onSubmit={add}>
              <p>Your site warns visitors a week before, says that you are closed, and opens again by itself.</p>
              <div className="job-pair">
                <Ask form={form} name="from" label="First day" widget="date" />
                <Ask form={form} name="to" label="Last day" widget="date" optional />
              </div>
              <Ask
                form={form}
                name="reason"
                label="Reason"
                hint="It follows “Closed for”, as in “a wedding”."
                optional
              />
            </JobForm>
          )}
          <Existing
            title="Days when you are closed"
            settings={settings}
            list="closure"
            describe={({ from, to, reason }) => ({
              name: periodInWords(asText(from), asText(to), today),
              detail: reason ? `Closed for ${asText(reason)}` : "Closed",
            })}
            onRemove={() => setAdded(undefined)}
          />
        </div>
      )}
    </Screen>
  );
}
