import type { ReactNode } from "react";
import { post } from "../api.ts";
import { Button } from "../components/Button.tsx";
import { Failure } from "../components/Failure.tsx";
import { Screen } from "../components/Screen.tsx";
import { useAction } from "../components/useAction.ts";
import type { Cause } from "../generated.ts";
import { useOverview, useStanding } from "../store/index.ts";
import { useFetched } from "../store/useFetched.ts";
import { ChangeCard } from "./ChangeCard.tsx";
import { Outcome } from "./Outcome.tsx";
import { Waiting } from "./Waiting.tsx";

/** The draft's version comes first. Neither is called "yours", as any device may be looking. */
const WORDS: Record<Cause, { note: string; sides: [string, string]; buttons: [string, string] }> = {
  device: {
    note: "This was changed in two places, such as on two devices.",
    sides: ["Draft", "Other"],
    buttons: ["Keep the draft’s", "Take the other"],
  },
  disk: {
    note: "This has also been changed on your site, outside the editor.",
    sides: ["Yours", "Theirs"],
    buttons: ["Keep yours", "Keep theirs"],
  },
  undo: {
    note: "This has changed since. Do you still want to go back?",
    sides: ["Now", "Back to"],
    buttons: ["Keep it as it is", "Go back"],
  },
  deleted: {
    note: "This page was deleted while it was being edited.",
    sides: ["Now", "Edited"],
    buttons: ["Leave it deleted", "Put it back"],
  },
};

export function Conflicts(): ReactNode {
  const { revision } = useOverview();
  const { conflicts: count, waiting, isKnown } = useStanding();
  const conflicts = useFetched("conflicts", {});
  const { run, isBusy, error } = useAction();
  // The list that is showing may be the one from before the last tap.
  const isReady = !isBusy && conflicts.revision === revision;
  return (
    // The card that was settled has gone, so the screen starts again from its heading.
    <Screen key={count} title="Choose a version">
      {count === 0 && isKnown ? (
        <Outcome title="All settled">
          <p>There is one version of everything.</p>
          <Button label={waiting ? "Check and publish" : "Done"} look="primary" to={waiting ? "/publish" : "/"} />
        </Outcome>
      ) : (
        <>
          <p>Choose what to keep. The other version goes into History, and you can bring it back from there.</p>
          <Waiting {...conflicts} />
          <Failure message={error} />
          {conflicts.data?.map(({ cause, change }) => (
            <ChangeCard key={change.id} change={change} sides={WORDS[cause].sides} note={WORDS[cause].note}>
              {WORDS[cause].buttons.map((label, at) => (
                <Button
                  key={label}
                  label={label}
                  aria-disabled={!isReady}
                  onClick={() => isReady && run(() => post("resolve", { id: change.id, takesOther: at === 1 }))}
                />
              ))}
            </ChangeCard>
          ))}
        </>
      )}
    </Screen>
  );
}
