import { type ReactNode, useState } from "react";
import { Link, useNavigate } from "react-router-dom";
import { Failure } from "../../components/Failure.tsx";
import { Screen } from "../../components/Screen.tsx";
import { useAction } from "../../components/useAction.ts";
import { Control } from "../../forms/Control.tsx";
import type { Problem } from "../../generated.ts";
import { Waiting } from "../../screens/Waiting.tsx";
import { useDocument, useOverview } from "../../store/index.ts";
import { useFetched } from "../../store/useFetched.ts";
import { GALLERY, REVIEWS, SETTINGS, WORDING } from "../parts/values.ts";
import { findLeftovers, type Leftover, removeLeftovers } from "./leftovers.ts";

export function Samples(): ReactNode {
  const navigate = useNavigate();
  const overview = useOverview();
  const settings = useDocument(SETTINGS);
  const wording = useDocument(WORDING);
  const reviews = useDocument(REVIEWS);
  const gallery = useDocument(GALLERY);
  const fetched = useFetched<Problem[]>("checklist");
  // Its findings are by position, so an answer for an earlier draft could point at the wrong thing.
  const checklist = fetched.revision === overview.revision ? fetched.data : undefined;
  const [spared, setSpared] = useState<string[]>([]);
  // The list would otherwise dwindle under the owner's eyes.
  const [going, setGoing] = useState<Leftover[]>();
  const { run, isBusy, error } = useAction();

  const site = checklist &&
    settings &&
    wording &&
    reviews &&
    gallery && { overview, checklist, settings, wording, reviews, gallery };
  const leftovers = isBusy ? going : site && findLeftovers(site);

  function clear(): void {
    if (isBusy || !wording || !leftovers) return;
    setGoing(leftovers);
    run(async () => {
      await removeLeftovers(
        wording,
        leftovers.filter(({ name }) => !spared.includes(name)),
      );
      await navigate("/checklist");
    });
  }

  return (
    <Screen title="Clear away the examples">
      <div className="job">
        <Waiting {...fetched} />
        {leftovers?.length === 0 && <p>There is nothing here to clear away.</p>}
        {leftovers && leftovers.length > 0 && (
          <div className="card stack job-form">
            <p>These came with your site and are not yours. Untick any that you want to keep for now.</p>
            {leftovers.map(({ name, hint }) => (
              <Control
                key={name}
                schema={{ type: "boolean" }}
                label={name}
                hint={hint}
                required
                value={!spared.includes(name)}
                onChange={(goes) => setSpared(goes ? spared.filter((other) => other !== name) : [...spared, name])}
              />
            ))}
            <Failure message={error} />
            <button type="button" className="button primary" aria-disabled={isBusy} onClick={clear}>
              {isBusy ? "Clearing…" : "Clear these away"}
            </button>
          </div>
        )}
        <Link className="job-aside" to="/checklist">
          Go on to the checklist
        </Link>
      </div>
    </Screen>
  );
}
