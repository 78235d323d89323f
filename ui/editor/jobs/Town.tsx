import { type ReactNode, useState } from "react";
import { Button } from "../components/Button.tsx";
import { Screen } from "../components/Screen.tsx";
import { Field } from "../forms/Field.tsx";
import { editLink, localPageLink } from "../paths.ts";
import { createDocument, useOverview } from "../store/index.ts";
import { Ask } from "./parts/Ask.tsx";
import { Done } from "./parts/Done.tsx";
import { JobForm } from "./parts/JobForm.tsx";
import { needed, useForm } from "./parts/useForm.ts";
import { filled, unlessEmpty, unlessPounds } from "./parts/values.ts";

const DISTRICTS = /^[A-Z]{1,2}(\d[A-Z\d]?(-[A-Z]{0,2}\d\d?)?)?$/;
const DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

const daysIn = (ticked: string): string[] => DAYS.filter((day) => ticked.includes(day));

function postcodesIn(typed: string): string[] {
  const joined = typed.toUpperCase().replace(/\s*[-–]\s*|\s+TO\s+/g, "-");
  return [...new Set(joined.split(/[\s,;./&]+/).filter((word) => !["", "AND", "OR"].includes(word)))];
}

/** The loader knows which postcodes exist and which town has each. What it queries can be mended here. */
function Queries({ file }: { file: string }): ReactNode {
  const { problems } = useOverview();
  const isQueried = problems.some((problem) => problem.file === file && problem.field.startsWith("postcode_areas"));
  // It stays once it is mended, as the owner may still be typing in it.
  const [wasQueried, setQueried] = useState(false);
  if (isQueried && !wasQueried) setQueried(true);
  if (!wasQueried) return null;
  return (
    <section className="card stack">
      <h2>Check these postcodes first</h2>
      <Field file={file} path={["postcode_areas"]} label="" hint="" />
    </section>
  );
}

export function Town(): ReactNode {
  const { entries } = useOverview();
  const [added, setAdded] = useState<{ name: string; file: string }>();
  const towns = entries.map(({ town }) => town?.trim().toLowerCase());
  const blank = { name: "", description: "", postcodes: "", days: "", travel: "" };
  const form = useForm("town", blank, ({ name, description, postcodes, travel }) => {
    const wrong = postcodesIn(postcodes).find((postcode) => !DISTRICTS.test(postcode));
    return {
      name:
        needed(name, "Give the town’s name.") ||
        (towns.includes(name.trim().toLowerCase()) && "You have that town already."),
      description: needed(description, "Write a sentence about your work there."),
      travel: travel.trim() !== "" && unlessPounds(travel),
      postcodes: wrong && `“${wrong}” is not the first half of a postcode. Write them like HG4, YO7.`,
    };
  });

  const days = daysIn(form.answers.days);
  const tick = (day: string, isOn: boolean): void =>
    form.set("days", (isOn ? [...days, day] : days.filter((other) => other !== day)).join());

  async function add(): Promise<void> {
    const { name, description, postcodes, travel } = form.answers;
    const town = {
      ...filled({ name, description }),
      postcode_areas: unlessEmpty(postcodesIn(postcodes)),
      travel_charge: travel.trim() ? Number(travel.replace(/[£,\s]/g, "")) : undefined,
      visit_days: unlessEmpty(days),
    };
    setAdded({ name, file: await createDocument("city", name.trim(), town) });
  }

  return (
    <Screen title="Add a town" back="/" preview={added?.file}>
      <div className="job">
        {added && <Queries file={added.file} />}
        {added ? (
          <Done title={`${added.name} has its own page`} file={added.file} onAgain={() => setAdded(undefined)}>
            <Button label="Write more about it" to={editLink(added.file)} />
            <Button label="Add a page for a service there" to={localPageLink({ town: added.file })} />
          </Done>
        ) : (
          <JobForm form={form} action="Add the town" onSubmit={add}>
            <Ask form={form} name="name" label="Name of the town" />
            <Ask
              form={form}
              name="description"
              label="A sentence about your work there"
              hint="Search results show it. Give each town its own."
              widget="paragraph"
            />
            <Ask
              form={form}
              name="postcodes"
              label="Postcodes that you cover"
              hint="First halves only, such as HG4, YO7 or LS21-LS23. Visitors there are told “Yes, we cover”, so list only where you will go."
              optional
            />
            <fieldset className="job-days">
              <legend>Days on which you visit</legend>
              <p className="hint">Tick none if you come every day that you work.</p>
              {DAYS.map((day) => (
                <label key={day} className="form-tick">
                  <input
                    type="checkbox"
                    checked={days.includes(day)}
                    onChange={({ target }) => tick(day, target.checked)}
                  />
                  {day}
                </label>
              ))}
            </fieldset>
            <Ask
              form={form}
              name="travel"
              label="Travel charge"
              hint="It is added to each price for a visit there."
              widget="money"
              optional
            />
          </JobForm>
        )}
      </div>
    </Screen>
  );
}
