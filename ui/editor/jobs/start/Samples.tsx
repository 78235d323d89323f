import { type ReactNode, useState } from "react";
import { Link, useNavigate } from "react-router-dom";
import { counted } from "../../../rules/text.ts";
import { post } from "../../api.ts";
import { Button } from "../../components/Button.tsx";
import { Failure } from "../../components/Failure.tsx";
import { Screen } from "../../components/Screen.tsx";
import { useAction } from "../../components/useAction.ts";
import { Control } from "../../forms/Control.tsx";
import type { Example, Leftover } from "../../generated.ts";
import { Waiting } from "../../screens/Waiting.tsx";
import { useOverview } from "../../store/index.ts";
import { useFetched } from "../../store/useFetched.ts";
import { listed } from "../parts/values.ts";

function wordsFor({ example, names, hasOwn, replacement }: Leftover): { label: string; hint: string } {
  const towns = listed(names.length > 4 ? [...names.slice(0, 3), `${names.length - 3} more`] : names);
  const instead = replacement ? ` ${replacement[0]} (${replacement[1]}) takes their place.` : "";
  const all: Record<Example, [string, string]> = {
    reviews: [
      counted(names.length, "sample review"),
      "It is against the law to publish made-up reviews. Real ones stay.",
    ],
    drawings: [
      "The drawings in the gallery",
      hasOwn ? "Your own photos stay." : "The gallery comes back when you add a photo.",
    ],
    logo: ["The made-up firm’s logo", "Your own name is shown, beside a stand-in until you add a logo."],
    reviewLink: ["The example review link", "It is where Leave a Review leads. You can add your own later."],
    claims: ["The made-up claims", "Ratings, badges and memberships. You can add true ones later."],
    staff: ["The made-up staff", `${listed(names)}. Add your own afterwards, under All content.`],
    stories: [counted(names.length, "made-up job"), "Any that you have added stay."],
    lines: ["The example further line", `${listed(names)}, with any example rate and page for its callers.`],
    finding: ["The example shop’s parking and place on the map", "Directions then lead to your own address."],
    priceList: ["The example price list", "Only the file to download goes. Your prices stay on the site."],
    towns: ["The example towns", `Visitors in ${towns} would be told that you cover them.${instead}`],
    shops: ["The made-up shops", `${listed(names)}. Add your own afterwards, under All content.`],
    shopWords: [
      "Talk of shops and branches",
      "You list none, so words such as “your nearest branch” are reworded. Untick this if you will add yours.",
    ],
  };
  return { label: all[example][0], hint: all[example][1] };
}

export function Samples(): ReactNode {
  const navigate = useNavigate();
  const { revision } = useOverview();
  const fetched = useFetched("leftovers", {});
  const [spared, setSpared] = useState<Example[]>([]);
  // The list would otherwise dwindle under the owner's eyes.
  const [going, setGoing] = useState<Leftover[]>();
  const { run, isBusy, error } = useAction();
  const leftovers = isBusy ? going : fetched.revision === revision ? fetched.data : undefined;

  function clear(): void {
    if (isBusy || !leftovers) return;
    setGoing(leftovers);
    run(async () => {
      const examples = leftovers.map(({ example }) => example).filter((it) => !spared.includes(it));
      await post("leftovers/clear", { examples });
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
            <p>
              These came with your site and are not yours. Untick any that you want to keep for now, and the checklist
              will remind you.
            </p>
            {leftovers.map((it) => (
              <Control
                key={it.example}
                schema={{ type: "boolean" }}
                {...wordsFor(it)}
                required
                value={!spared.includes(it.example)}
                onChange={(goes) =>
                  setSpared(goes ? spared.filter((one) => one !== it.example) : [...spared, it.example])
                }
              />
            ))}
            <Failure message={error} />
            <Button
              label={isBusy ? "Clearing…" : "Clear these away"}
              look="primary"
              aria-disabled={isBusy}
              onClick={clear}
            />
          </div>
        )}
        <Link className="job-aside" to="/checklist">
          Go on to the checklist
        </Link>
      </div>
    </Screen>
  );
}
