import { CircleAlert, Info } from "lucide";
import { type ReactNode, useEffect, useState } from "react";
import { counted } from "../../rules/text.ts";
import { post } from "../api.ts";
import { Button } from "../components/Button.tsx";
import { Confirm } from "../components/Confirm.tsx";
import { Failure } from "../components/Failure.tsx";
import { Screen } from "../components/Screen.tsx";
import { useAction } from "../components/useAction.ts";
import { editLink } from "../paths.ts";
import { catchUp } from "../store/documents.ts";
import { useOverview } from "../store/index.ts";
import { useFetched } from "../store/useFetched.ts";
import { ChangeCard } from "./ChangeCard.tsx";
import { KeepForLater } from "./KeepForLater.tsx";
import { Outcome } from "./Outcome.tsx";
import { Problems } from "./Problems.tsx";
import { Waiting } from "./Waiting.tsx";

export function Publish(): ReactNode {
  const { problems, conflicts, unpublished, later, revision } = useOverview();
  const changes = useFetched("changes", {});
  const { run, isBusy, error } = useAction();
  const [last, setLast] = useState<{ action: "published" | "discarded"; count: number }>();
  const [discarding, setDiscarding] = useState<{ file?: string; title: string }>();
  const now = unpublished.filter((file) => !later.includes(file));
  const mistakes = problems.filter(({ weight, file }) => weight === "error" && !later.includes(file));
  const advice = problems.filter(({ weight, file }) => weight !== "error" && now.includes(file));
  const wasPublished = last?.action === "published";
  // The overview follows the last edit by a moment, and publishing its old revision would be refused.
  const [isCaughtUp, setCaughtUp] = useState(false);
  useEffect(() => {
    void catchUp().finally(() => setCaughtUp(true));
  }, []);
  const isSound = !mistakes.length && !conflicts.length;
  const isReady = isCaughtUp && isSound && now.length > 0 && changes.revision === revision;
  const done = (action: "published" | "discarded"): void => setLast({ action, count: (last?.count ?? 0) + 1 });

  async function publish(): Promise<void> {
    await post("publish", { revision });
    done("published");
  }

  async function discard(): Promise<void> {
    await post("discard", { file: discarding?.file });
    setDiscarding(undefined);
    done("discarded");
  }

  const isListed = (wasPublished ? now : unpublished).length > 0;
  const button = isListed && (
    <>
      <Failure message={error} />
      <Button
        label={later.length && now.length ? "Publish the rest" : "Publish now"}
        look="publish"
        aria-disabled={!isReady || isBusy}
        onClick={() => isReady && run(publish)}
      />
    </>
  );
  return (
    // The button that was pressed has gone, so the screen starts again from its heading.
    <Screen key={last?.count} title="Publish" action={button}>
      {mistakes.length > 0 && (
        <section className="stack mistakes">
          <h2>{counted(mistakes.length, "mistake")} to put right first</h2>
          <Problems problems={mistakes} icon={CircleAlert} />
          {now.length > 1 && mistakes.every(({ file }) => now.includes(file)) && (
            <p className="hint">In a hurry? Tick “Keep for later” below, and publish the rest.</p>
          )}
        </section>
      )}
      {isListed ? (
        <>
          <p>
            {now.length
              ? "This is what will change on your site. You can undo it afterwards."
              : "All of this is kept for later. Untick what you want to publish."}
          </p>
          <Waiting {...changes} />
          {changes.data?.map((change) => (
            <ChangeCard key={change.file} change={change}>
              <KeepForLater change={change} run={run} />
              {change.kind && change.action !== "deleted" && (
                <Button
                  label="Edit"
                  look="quiet"
                  to={editLink(change.file)}
                  state={{ back: "/publish" }}
                  aria-label={`Edit ${change.title}`}
                />
              )}
              <Button
                label="Discard change"
                look="quiet danger"
                aria-label={`Discard change to ${change.title}`}
                onClick={() => setDiscarding({ file: change.file, title: `Discard your changes to ${change.title}?` })}
              />
            </ChangeCard>
          ))}
          {advice.length > 0 && (
            <>
              <h2>Worth a look</h2>
              <p className="hint">These do not stop you from publishing.</p>
              <Problems problems={advice} icon={Info} />
            </>
          )}
          {unpublished.length > 1 && (
            <Button
              label="Discard all changes"
              look="danger"
              onClick={() => setDiscarding({ title: "Discard all your changes?" })}
            />
          )}
        </>
      ) : (
        <UpToDate wasPublished={wasPublished} />
      )}
      {discarding && (
        <Confirm
          title={discarding.title}
          action="Discard"
          onConfirm={discard}
          onCancel={() => setDiscarding(undefined)}
        >
          <p>Your site stays as it is. If you change your mind, you can bring them back from History.</p>
        </Confirm>
      )}
    </Screen>
  );
}

function UpToDate({ wasPublished }: { wasPublished: boolean }): ReactNode {
  const { isLive, baseUrl, unpublished } = useOverview();
  return (
    <Outcome title={wasPublished ? "Published" : "Nothing to publish"}>
      <p role={wasPublished ? "alert" : undefined}>
        {wasPublished ? "Your changes are published." : "You have no changes waiting."}
        {unpublished.length > 0 && " What you kept for later is still waiting."}
        {!isLive && " Your site stays marked as a sample until you go live."}
      </p>
      <div className="row">
        <Button label="Done" look="primary" to="/" />
        {isLive ? (
          <a className="button" href={baseUrl} target="_blank" rel="noreferrer">
            Visit your site
          </a>
        ) : (
          <Button label="Go-live checklist" to="/checklist" />
        )}
      </div>
    </Outcome>
  );
}
