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
  const [wasKept] = useState(later.includes(file));
  const isKept = sending ?? later.includes(file);
  const hasChoice = unpublished.length > 1 || isKept || wasKept;
  if (!kind && isKept) return <p className="hint">This waits with the page that you are keeping for later.</p>;
  if (!kind || kind === "redirects" || action === "deleted" || !hasChoice) return null;
  const keep = async (isKept: boolean): Promise<void> => {
    setSending(isKept);
    await run(() => post("later", { file, isKept }));
    setSending(undefined);
  };
  return (
    <label className="form-tick">
      <input
        type="checkbox"
        aria-label={`Keep for later: ${title}`}
        checked={isKept}
        onChange={({ target }) => keep(target.checked)}
      />
      Keep for later
    </label>
  );
}
