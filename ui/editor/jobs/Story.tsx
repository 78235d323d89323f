import { type ReactNode, useState } from "react";
import { Button } from "../components/Button.tsx";
import { Screen } from "../components/Screen.tsx";
import { nameFor, note } from "../forms/outbox.ts";
import { addFirst, useOverview } from "../store/index.ts";
import { Ask } from "./parts/Ask.tsx";
import { Done } from "./parts/Done.tsx";
import { JobForm } from "./parts/JobForm.tsx";
import { NoTowns } from "./parts/NoTowns.tsx";
import { described, PATIENCE_MS, PhotoPicker } from "./parts/PhotoPicker.tsx";
import { slugAt, townChoices, townsIn } from "./parts/pages.ts";
import { useStoredPhoto } from "./parts/storedPhoto.ts";
import { needed, useForm } from "./parts/useForm.ts";
import { filled, unlessPounds } from "./parts/values.ts";

/** If one photo is refused, the other is not sent a second time. */
const names = new WeakMap<File, string>();

async function send(photo: File | undefined, description: string): Promise<string> {
  if (!photo) return "";
  const name = names.get(photo) ?? (await nameFor(described(photo, description), {}, PATIENCE_MS));
  names.set(photo, name);
  return name;
}

function Moment({ title, stored }: { title: string; stored: ReturnType<typeof useStoredPhoto> }): ReactNode {
  const [photo, setPhoto] = stored;
  return (
    <fieldset className="job-moment">
      <legend>{title}</legend>
      <PhotoPicker photo={photo} onPick={setPhoto} />
      {photo && <Button label="Leave it out" look="quiet" onClick={() => setPhoto(undefined)} />}
    </fieldset>
  );
}

/** One finished job. The photo before is kept on the phone while the work is done. */
export function Story(): ReactNode {
  const overview = useOverview();
  const { today, choices } = overview;
  const [towns, services] = [townsIn(overview), choices.service ?? []];
  const [before, after] = [useStoredPhoto("before"), useStoredPhoto("after")];
  const [added, setAdded] = useState<{ file: string; title: string }>();
  const onlyTown = (towns.length === 1 && towns[0]?.file) || "";
  const blank = { title: "", town: onlyTown, service: "", date: today, text: "", charged: "" };
  const form = useForm("story", blank, ({ title, town, service, date, charged }) => ({
    title: needed(title, "Say what the job was."),
    town: !towns.some(({ file }) => file === town) && "Choose the town.",
    service: service !== "" && !services.some(({ value }) => value === service) && "Choose one of your services.",
    date: needed(date, "Choose the day of the job.") || (date > today && "That day has not come yet."),
    charged: charged.trim() !== "" && unlessPounds(charged),
  }));
  const town = towns.find(({ file }) => file === form.answers.town);

  async function add(): Promise<void> {
    if (!town) return;
    const { title, service, date, text, charged } = form.answers;
    // Neither the camera's name nor the owner's words go into a picture's address, as either may say where it was.
    const subject = `${service || "job"} ${slugAt(town.address)}`;
    const photos = await Promise.all([send(before[0], `before ${subject}`), send(after[0], `after ${subject}`)]);
    addFirst(town.file, "job", filled({ title, service, date, text, charged, before: photos[0], after: photos[1] }));
    // Only now is there a place for a photo that is still on its way to take.
    for (const name of photos.filter(Boolean)) note(name, { file: town.file });
    for (const [, setPhoto] of [before, after]) setPhoto(undefined);
    setAdded(town);
  }

  return (
    <Screen title="Show a job you did" back="/" preview={(added ?? town)?.file}>
      <div className="job">
        {towns.length === 0 && <NoTowns>A job is shown on the page of the town where you did it.</NoTowns>}
        {added && (
          <Done title={`Your job in ${added.title} is ready`} file={added.file} onAgain={() => setAdded(undefined)} />
        )}
        {towns.length > 0 && !added && (
          <JobForm form={form} action="Add the job" onSubmit={add}>
            <p className="hint">
              Keep names, streets, house numbers, number plates and keys out of the photos and the words. The record of
              where a photo was taken is removed.
            </p>
            <Moment title="Before" stored={before} />
            <Moment title="After" stored={after} />
            <Ask form={form} name="title" label="What the job was" hint="Such as “A snapped key, out and replaced”." />
            <Ask
              form={form}
              name="town"
              label="Town"
              hint="It goes on this town’s page."
              choices={townChoices(towns)}
            />
            <Ask form={form} name="service" label="Service" hint="And on this one’s." choices={services} optional />
            <Ask form={form} name="text" label="What you found and did" widget="paragraph" optional />
            <Ask form={form} name="charged" label="What you charged" hint="The whole amount." widget="money" optional />
            <Ask form={form} name="date" label="Day of the job" widget="date" />
          </JobForm>
        )}
      </div>
    </Screen>
  );
}
