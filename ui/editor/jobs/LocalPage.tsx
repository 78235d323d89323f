import { type ReactNode, useState } from "react";
import { useSearchParams } from "react-router-dom";
import { Button } from "../components/Button.tsx";
import { Screen } from "../components/Screen.tsx";
import { SETTINGS } from "../generated.ts";
import { editLink } from "../paths.ts";
import { useDocument, useOverview } from "../store/index.ts";
import { Ask } from "./parts/Ask.tsx";
import { Done } from "./parts/Done.tsx";
import { JobForm } from "./parts/JobForm.tsx";
import { NoTowns } from "./parts/NoTowns.tsx";
import { slugAt, townChoices, townsIn } from "./parts/pages.ts";
import { needed, useForm } from "./parts/useForm.ts";
import { filled, itemsOf } from "./parts/values.ts";

/** One page about one service in one town, in the owner's words. A link may name the `town` or the `service`. */
export function LocalPage(): ReactNode {
  const overview = useOverview();
  const [query] = useSearchParams();
  const [towns, services] = [townsIn(overview), overview.choices.service ?? []];
  const [added, setAdded] = useState<{ file: string; index: number; address: string; title: string }>();
  const blank = { town: query.get("town") ?? "", service: query.get("service") ?? "", description: "", about: "" };
  const form = useForm("local-page", blank, ({ town, service, description, about }) => ({
    town: !towns.some(({ file }) => file === town) && "Choose the town.",
    service: !services.some(({ value }) => value === service) && "Choose the service.",
    description: needed(description, "Write a sentence about this work there."),
    about: needed(about, "Write what is particular to this work in this town."),
  }));
  const town = towns.find(({ file }) => file === form.answers.town);
  const document = useDocument(town?.file ?? SETTINGS);
  const others = itemsOf(document?.value.service_page);
  const taken = others.findIndex(({ service }) => service === form.answers.service);
  const title = `${services.find(({ value }) => value === form.answers.service)?.label} in ${town?.title}`;

  function add(): void {
    if (!town || !document)
      throw new Error("That town needs a signal to open. Your words are kept, so try again soon.");
    if (taken >= 0) throw new Error(`${title} has a page already.`);
    const { service, description, about } = form.answers;
    document.set(["service_page"], [...others, filled({ service, description, about })]);
    setAdded({ file: town.file, index: others.length, address: `/services/${service}/${slugAt(town.address)}`, title });
  }

  return (
    <Screen title="Write a local page" back="/" preview={added?.address ?? town?.file}>
      <div className="job">
        {towns.length === 0 && <NoTowns>A local page is about one service in one town.</NoTowns>}
        {added && (
          <Done title={`${added.title} has its own page`} file={added.file}>
            <Button label="Add a photo or questions" to={editLink(added.file, `service_page[${added.index}]`)} />
          </Done>
        )}
        {towns.length > 0 && !added && (
          <JobForm form={form} action="Add the page" onSubmit={add}>
            <p>
              A page about one service in one town. It has that town’s prices and number, and the jobs you did there.
            </p>
            <Ask form={form} name="service" label="Service" choices={services} />
            <Ask form={form} name="town" label="Town" choices={townChoices(towns)} />
            {town && taken >= 0 && (
              <Button label={`Edit your page for ${title}`} to={editLink(town.file, `service_page[${taken}]`)} />
            )}
            <Ask
              form={form}
              name="description"
              label="Summary"
              hint="One sentence, for search results."
              widget="paragraph"
            />
            <Ask
              form={form}
              name="about"
              label="About this work there"
              hint="Only what is particular to the town. Search engines treat near-copies as spam."
              widget="markdown"
            />
          </JobForm>
        )}
      </div>
    </Screen>
  );
}
