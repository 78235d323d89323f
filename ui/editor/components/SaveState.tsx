import { Check, CloudOff, Ellipsis, type IconNode, TriangleAlert } from "lucide";
import { type ReactNode, useState } from "react";
import { type State, useStore } from "../store/state.ts";
import { Icon } from "./Icon.tsx";

const STATES = {
  saved: [Check, "Saved"],
  saving: [Ellipsis, "Saving"],
  stuck: [TriangleAlert, "Not saved"],
  offline: [CloudOff, "No connection. Your changes are kept on this device"],
  unkept: [CloudOff, "No connection. Keep this page open to keep your changes"],
} satisfies Record<string, [IconNode, string]>;

function stateOf({ connection, outbox, isStorageFull }: State): keyof typeof STATES {
  if (connection === "lost") return isStorageFull ? "unkept" : "offline";
  if (outbox.some(({ refusal }) => refusal)) return "stuck";
  return outbox.length ? "saving" : "saved";
}

export function SaveState(): ReactNode {
  const name = useStore(stateOf);
  const [icon, words] = STATES[name];
  // Read aloud are trouble and its end, and not the save that follows each key.
  const [spoken, setSpoken] = useState("");
  const isRoutine = name === "saving" || (name === "saved" && !spoken);
  if (!isRoutine && spoken !== words) setSpoken(words);
  return (
    <>
      <p className={`save-state ${name}`}>
        <Icon icon={icon} />
        {words}
      </p>
      <p className="unseen" aria-live="polite">
        {spoken}
      </p>
    </>
  );
}
