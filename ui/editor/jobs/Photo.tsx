import { type ReactNode, useState } from "react";
import { Link } from "react-router-dom";
import { Screen } from "../components/Screen.tsx";
import { nameFor, note } from "../forms/outbox.ts";
import { asText } from "../forms/shape.ts";
import { type Entry, GALLERY, type Kind, WORDING } from "../generated.ts";
import { createDocument, together, useDocument, useOverview } from "../store/index.ts";
import { Ask } from "./parts/Ask.tsx";
import { Done } from "./parts/Done.tsx";
import { JobForm } from "./parts/JobForm.tsx";
import { addToMenu } from "./parts/menus.ts";
import { described, PATIENCE_MS, PhotoPicker } from "./parts/PhotoPicker.tsx";
import { useStoredPhoto } from "./parts/storedPhoto.ts";
import { needed, useForm } from "./parts/useForm.ts";
import { itemsOf } from "./parts/values.ts";

const GROUPS: [Kind, string][] = [
  ["service", "A service"],
  ["city", "A town"],
  ["article", "An article"],
];

function Places({ entries }: { entries: Entry[] }): ReactNode {
  return GROUPS.map(([kind, label]) => {
    const pages = entries.filter((entry) => entry.kind === kind);
    if (pages.length === 0) return null;
    return (
      <optgroup key={kind} label={label}>
        {pages.map(({ file, title }) => (
          <option key={file} value={file}>
            {title}
          </option>
        ))}
      </optgroup>
    );
  });
}

export function Photo(): ReactNode {
  const { entries } = useOverview();
  const [photo, setPhoto] = useStoredPhoto("waiting");
  const [added, setAdded] = useState<string>();
  const form = useForm("photo", { photo: "", description: "", place: GALLERY }, ({ description }) => ({
    photo: !photo && "Take or choose a photo first.",
    description: needed(description, "Say what the photo shows."),
  }));
  const exists = (file: string): boolean => entries.some((entry) => entry.file === file);
  const place = exists(form.answers.place) || form.answers.place === WORDING ? form.answers.place : GALLERY;
  const page = useDocument(place);
  const wording = useDocument(WORDING);

  async function addToGallery(image: string, caption: string): Promise<string> {
    const others = itemsOf(page?.value.photo);
    const link = (): unknown => wording && others.length === 0 && addToMenu(wording, "Gallery", "/gallery");
    if (!exists(GALLERY)) {
      const description = "Photos of some of our recent jobs.";
      return createDocument("page", "Gallery", { title: "Gallery", description, photo: [{ image, caption }] }, link);
    }
    together(() => {
      page?.set(["photo"], [{ image, caption }, ...others]);
      // A gallery that was hidden for want of photos comes back with its first.
      if (others.length === 0) page?.set(["draft"], undefined);
      link();
    });
    return GALLERY;
  }

  async function add(): Promise<void> {
    if (!photo) return;
    if (!page) throw new Error("That page needs a signal to open. Your photo is kept here, so try again soon.");
    const description = form.answers.description.trim();
    const replaces = place === GALLERY ? undefined : asText(page.value.image) || undefined;
    const name = await nameFor(described(photo, description), { replaces }, PATIENCE_MS);
    let file = place;
    if (place === GALLERY) {
      file = await addToGallery(name, description);
    } else {
      together(() => {
        page.set(["image"], name);
        page.set(["image_alt"], description);
      });
    }
    // Only now is there a place for a photo that is still on its way to take.
    note(name, { file });
    setPhoto(undefined);
    setAdded(place);
  }

  const shown = added ?? place;
  return (
    <Screen title="Add a photo" back="/" preview={exists(shown) ? shown : WORDING}>
      <div className="job">
        {added ? (
          <Done title="Your photo is ready" file={added} onAgain={() => setAdded(undefined)} />
        ) : (
          <JobForm form={form} action="Add the photo" onSubmit={add}>
            <PhotoPicker photo={photo} onPick={setPhoto} error={form.error("photo")} />
            <p className="hint">
              The record of where it was taken is removed. Keep house numbers and keys out of shot.
            </p>
            <Ask form={form} name="description" label="What it shows" hint="Such as “A new deadlock in a red door”." />
            <div className="field">
              <label htmlFor="photo-place">Where it goes</label>
              <select id="photo-place" value={place} onChange={({ target }) => form.set("place", target.value)}>
                <option value={GALLERY}>The gallery</option>
                <option value={WORDING}>The home page</option>
                <Places entries={entries} />
              </select>
              <p className="hint" role="status">
                {place === GALLERY && !exists(GALLERY) && "You have no gallery yet, so this starts one."}
                {page?.value.image !== undefined && "It takes the place of the picture that is there now."}
              </p>
            </div>
          </JobForm>
        )}
        <Link className="job-aside" to="/jobs/story">
          Have a before and an after? Show the whole job
        </Link>
      </div>
    </Screen>
  );
}
