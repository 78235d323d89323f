import { CircleAlert, Info } from "lucide";
import { type ReactNode, useEffect, useState } from "react";
import { Link } from "react-router-dom";
import { counted } from "../../rules/text.ts";
import { post } from "../api.ts";
import { Confirm } from "../components/Confirm.tsx";
import { Failure } from "../components/Failure.tsx";
import { Screen } from "../components/Screen.tsx";
import { useAction } from "../components/useAction.ts";
import type { Change } from "../generated.ts";
import { editLink } from "../paths.ts";
import { catchUp } from "../store/documents.ts";
import { useOverview } from "../store/index.ts";
import { useFetched } from "../store/useFetched.ts";
import { ChangeCard } from "./ChangeCard.tsx";
import { Outcome } from "./Outcome.tsx";
import { Problems } from "./Problems.tsx";
import { Waiting } from "./Waiting.tsx";

export function Publish(): ReactNode {
  const { problems, conflicts, unpublished, revision } = useOverview();
  const changes = useFetched<Change[]>("changes");
  const { run, isBusy, error } = useAction();
  const [last, setLast] = useState<{ action: "published" | "discarded"; count: number }>();
  const [discarding, setDiscarding] = useState<{ file?: string; title: string }>();
  const mistakes = problems.filter(({ weight }) => weight === "error");
  const advice = problems.filter(({ weight, file }) => weight !== "error" && unpublished.includes(file));
  // The overview follows the last edit by a moment, and publishing its old revision would be refused.
  const [isCaughtUp, setCaughtUp] = useState(false);
  useEffect(() => {
    void catchUp().finally(() => setCaughtUp(true));
  }, []);
  const isReady = isCaughtUp && !mistakes.length && !conflicts.length && changes.revision === revision;
  const done = (action: "published" | "discarded"): void => setLast({ action, count: (last?.count ?? 0) + 1 });

  async function publish(): Promise<void> {
    await post("publish", { revision: changes.revision });
    done("published");
  }

  async function discard(): Promise<void> {
    await post("discard", { file: discarding?.file });
    setDiscarding(undefined);
    done("discarded");
  }

  const button = unpublished.length > 0 && (
    <>
      <Failure message={error} />
      <button
        type="button"
        className="button publish"
        aria-disabled={!isReady || isBusy}
        onClick={() => isReady && run(publish)}
      >
        Publish now
      </button>
    </>
  );
  return (
    // The button that was pressed has gone, so the screen starts again from its heading.
    <Screen key={last?.count} title="Publish" action={button}>
      {mistakes.length > 0 && (
        <section className="stack mistakes">
          <h2>{counted(mistakes.length, "mistake")} to put right first</h2>
          <Problems problems={mistakes} icon={CircleAlert} />
        </section>
      )}
      {unpublished.length ? (
        <>
          <p>This is what will change on your site. You can undo it afterwards.</p>
          <Waiting {...changes} />
          {changes.data?.map((change) => (
            <ChangeCard key={change.file} change={change}>
              {change.kind && change.action !== "deleted" && (
                <Link
                  className="button quiet"
                  to={editLink(change.file)}
                  state={{ back: "/publish" }}
                  aria-label={`Edit ${change.title}`}
                >
                  Edit
                </Link>
              )}
              <button
                type="button"
                className="button quiet danger"
                aria-label={`Discard change to ${change.title}`}
                onClick={() => setDiscarding({ file: change.file, title: `Discard your changes to ${change.title}?` })}
              >
                Discard change
              </button>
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
            <button
              type="button"
              className="button danger"
              onClick={() => setDiscarding({ title: "Discard all your changes?" })}
            >
              Discard all changes
            </button>
          )}
        </>
      ) : (
        <UpToDate wasPublished={last?.action === "published"} />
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
  const { isLive, baseUrl } = useOverview();
  return (
    <Outcome title={wasPublished ? "Published" : "Nothing to publish"}>
      <p role={wasPublished ? "alert" : undefined}>
        {wasPublished ? "Your changes are published." : "You have no changes waiting."}
        {!isLive && " Your site stays marked as a sample until you go live."}
      </p>
      <div className="row">
        <Link className="button primary" to="/">
          Done
        </Link>
        {isLive ? (
          <a className="button" href={baseUrl} target="_blank" rel="noreferrer">
            Visit your site
          </a>
        ) : (
          <Link className="button" to="/checklist">
            Go-live checklist
          </Link>
        )}
      </div>
    </Outcome>
  );
}
