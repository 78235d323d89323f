import { type ReactNode, useState } from "react";
import { post } from "../api.ts";
import { Button } from "../components/Button.tsx";
import { Failure } from "../components/Failure.tsx";
import { Screen } from "../components/Screen.tsx";
import { useAction } from "../components/useAction.ts";
import type { Document, Side } from "../generated.ts";
import { getAt, type Path, toField } from "../paths.ts";
import { schemaAt } from "../schema.ts";
import { settle } from "../store/documents.ts";
import { useOverview, useSchemas } from "../store/index.ts";
import { merge } from "../store/merge.ts";
import { type OpenDocument, useStore } from "../store/state.ts";
import { useFetched } from "../store/useFetched.ts";
import { ChangeCard, Version } from "./ChangeCard.tsx";
import { describe, placeOf } from "./differences.ts";
import { Outcome } from "./Outcome.tsx";
import { titleOf } from "./tasks.ts";
import { Waiting } from "./Waiting.tsx";

export function Conflicts(): ReactNode {
  const { conflicts } = useOverview();
  const clashing = Object.values(useStore((state) => state.documents)).filter(({ theirs }) => theirs);
  const count = clashing.length + conflicts.length;
  return (
    // The card that was settled has gone, so the screen starts again from its heading.
    <Screen key={count} title="Choose a version">
      {count > 0 && <p>These were changed somewhere else while you were working on them. Choose what to keep.</p>}
      {clashing.map((open) => open.theirs && <Clash key={open.base.file} open={open} theirs={open.theirs} />)}
      {conflicts.length > 0 && !clashing.length && <OnDisk />}
      {count === 0 && (
        <Outcome title="All settled">
          <p>There is one version of everything.</p>
          <Button label="Done" look="primary" to="/" />
        </Outcome>
      )}
    </Screen>
  );
}

/** An edit that the server has not taken, because another changed the same fields first. */
function Clash({ open: { base, value }, theirs }: { open: OpenDocument; theirs: Document }): ReactNode {
  const overview = useOverview();
  const schema = useSchemas()[base.kind];
  const [yields, setYields] = useState<Record<string, boolean>>({});
  const wasDeleted = theirs.version === null;
  const paths: Path[] = wasDeleted ? [[]] : merge(base.value, value, theirs.value).clashes;
  return (
    <form
      className="card stack"
      onSubmit={(event) => {
        event.preventDefault();
        void settle(
          base.file,
          paths.filter((path) => yields[toField(path)]),
        );
      }}
    >
      <h2>{wasDeleted ? "A page that was deleted" : titleOf(base.file, overview)}</h2>
      {paths.map((path) => {
        const field = toField(path);
        const [mine = "", other = ""] = [value, theirs.value].map((all) =>
          describe(getAt(all, path), schemaAt(schema, path), overview),
        );
        const option = (label: string, isOther: boolean, words: ReactNode): ReactNode => (
          <label className="version-choice">
            <input
              type="radio"
              name={field || "whole"}
              required
              onChange={() => setYields({ ...yields, [field]: isOther })}
            />
            <span>
              <b>{label}</b> {words}
            </span>
          </label>
        );
        return (
          <fieldset key={field}>
            <legend>{placeOf(path, schema, value, overview) || "Do you want to keep it?"}</legend>
            {option("Yours", false, <Version text={mine} other={other} />)}
            {option("The other version", true, wasDeleted ? "Leave it deleted" : <Version text={other} other={mine} />)}
          </fieldset>
        );
      })}
      <Button label="Keep what I chose" type="submit" look="primary" />
    </form>
  );
}

/** Saved edits to fields that have since been changed in the content folder. */
function OnDisk(): ReactNode {
  const changes = useFetched("conflicts", {});
  const { run, isBusy, error } = useAction();
  const button = (file: string, winner: Side, label: string): ReactNode => (
    <Button label={label} aria-disabled={isBusy} onClick={() => run(() => post("resolve", { file, keep: winner }))} />
  );
  return (
    <>
      <Waiting {...changes} />
      <Failure message={error} />
      {changes.data?.map((change) => (
        <ChangeCard key={change.file} change={change} sides={["Theirs", "Yours"]}>
          {button(change.file, "theirs", "Keep theirs")}
          {button(change.file, "mine", "Keep yours")}
        </ChangeCard>
      ))}
      <p className="hint">The version that you do not keep goes into History.</p>
    </>
  );
}
