import { type ReactNode, useState } from "react";
import { post } from "../api.ts";
import type { Action } from "../components/useAction.ts";
import type { Change } from "../generated.ts";
import { useOverview } from "../store/index.ts";

interface Props {
  change: Change;
  /** The one that publishes, so that on a poor signal publishing cannot overtake the tick. */
  run: Action["run"];
}

export function KeepForLater({ change: { file, kind, action, title }, run }: Props): ReactNode {
  const { unpublished, later } = useOverview();
  const [sending, setSending] = useState<boolean>();
  const [wasPostponed] = useState(later.includes(file));
  const isPostponed = sending ?? later.includes(file);
  const hasChoice = unpublished.length > 1 || isPostponed || wasPostponed;
  if (!kind && isPostponed) return <p className="hint">This waits with the page that you are keeping for later.</p>;
  if (!kind || kind === "redirects" || action === "deleted" || !hasChoice) return null;
  const postpone = async (isPostponed: boolean): Promise<void> => {
    setSending(isPostponed);
    await run(() => post("later", { file, isKept: isPostponed }));
    setSending(undefined);
  };
  return (
    <label className="form-tick">
      <input
        type="checkbox"
        aria-label={`Keep for later: ${title}`}
        checked={isPostponed}
        onChange={({ target }) => postpone(target.checked)}
      />
      Keep for later
    </label>
  );
}
