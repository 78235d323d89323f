import { CircleAlert, Info } from "lucide";
import { type ReactNode, useEffect, useState } from "react";
import { counted } from "../../rules/text.ts";
import { post } from "../api.ts";
import { Button } from "../components/Button.tsx";
import { Confirm } from "../components/Confirm.tsx";
import { Failure } from "../components/Failure.tsx";
import { Screen } from "../components/Screen.tsx";
import { useAction } from "../components/useAction.ts";
import type { Change } from "../generated.ts";
import { editLink } from "../paths.ts";
import { catchUp } from "../store/documents.ts";
import { useOverview, useStanding } from "../store/index.ts";
import { Refused, UNREACHED } from "../store/request.ts";
import { useStore } from "../store/state.ts";
import { useFetched } from "../store/useFetched.ts";
import { Cards } from "./Cards.tsx";
import { KeepForLater } from "./KeepForLater.tsx";
import { Outcome } from "./Outcome.tsx";
import { Problems } from "./Problems.tsx";
import { Waiting } from "./Waiting.tsx";

const TIMEOUT_MS = 60_000;
const NO_ANSWER = "There was no answer, so this may not be on your site yet. We will check once you have a signal.";

export function Publish(): ReactNode {
  const { revision } = useOverview();
  const { waiting, postponed, obstacle, findings, published, hasUnsent, isKnown, conflicts } = useStanding();
  const changes = useFetched("changes", {});
  const { run, isBusy, error } = useAction();
  /** The revision that this screen asked to publish. The server says whether it was, even if its answer is lost. */
  const [tried, setTried] = useState<string>();
  const [isPublishing, setPublishing] = useState(false);
  const [discarding, setDiscarding] = useState<Pick<Change, "id" | "title"> | "all">();
  // As the list was when they were asked, whatever has come in behind the question.
  const [shown, setShown] = useState<string>();
  if (!discarding && shown !== changes.revision) setShown(changes.revision);
  const [discards, setDiscards] = useState(0);
  // The overview follows the last edit by a moment, and publishing its old revision would be refused.
  const [isCaughtUp, setCaughtUp] = useState(false);
  useEffect(() => {
    void catchUp().finally(() => setCaughtUp(true));
  }, []);
  const isCurrent = isCaughtUp && isKnown;
  const wasPublished = tried !== undefined && tried === published;
  const isListed = waiting > 0 || (postponed > 0 && !wasPublished);
  const isShown = isCurrent && changes.revision === revision;
  const isReady = isShown && !obstacle && waiting > 0 && !isBusy;

  async function publish(): Promise<void> {
    setTried(revision);
    setPublishing(true);
    try {
      await post("publish", { revision }, TIMEOUT_MS);
    } catch (error) {
      throw error instanceof Refused && error.status === UNREACHED ? new Error(NO_ANSWER) : error;
    } finally {
      setPublishing(false);
    }
  }

  async function discard(): Promise<void> {
    await post("discard", typeof discarding === "object" ? { change: discarding.id } : { revision: shown });
    setDiscarding(undefined);
    setTried(undefined);
    setDiscards(discards + 1);
  }

  const hasAnswer = error === NO_ANSWER && isCurrent;
  const button = isListed && (
    <>
      <Failure message={hasAnswer ? (wasPublished ? undefined : "That is not on your site yet. Try again.") : error} />
      <Button
        label={isPublishing ? "Publishing…" : postponed && waiting ? "Publish the rest" : "Publish now"}
        look="publish"
        aria-disabled={!isReady}
        onClick={() => isReady && run(publish)}
      />
    </>
  );
  return (
    // The button that was pressed has gone, so the screen starts again from its heading.
    <Screen key={`${discards} ${wasPublished}`} title="Publish" action={button}>
      <Unsent />
      <Mistakes />
      <BackToSample />
      {isListed && (
        <>
          {findings.length > 0 && (
            <section className="stack">
              <h2>Worth a look first</h2>
              <p className="hint">None of these stops you from publishing.</p>
              <Problems problems={findings} icon={Info} />
            </section>
          )}
          <p>
            {waiting
              ? "This is what will change on your site. You can undo it afterwards."
              : "All of this is kept for later. Untick what you want to publish."}
          </p>
          <Waiting {...changes} />
          <Cards changes={changes.data ?? []}>
            {(change) => (
              <>
                <KeepForLater change={change} run={run} />
                {change.file && (
                  <Button
                    label="Edit"
                    look="quiet"
                    to={editLink(change.file, change.field)}
                    state={{ back: "/publish" }}
                    aria-label={`Edit ${change.title}`}
                  />
                )}
                <Button
                  label="Discard change"
                  look="quiet danger"
                  aria-label={`Discard change: ${change.title}`}
                  onClick={() => setDiscarding(change)}
                />
              </>
            )}
          </Cards>
          {(changes.data?.length ?? 0) > 1 && (
            <Button
              label="Discard all changes"
              look="danger"
              aria-disabled={!isShown}
              onClick={() => isShown && setDiscarding("all")}
            />
          )}
        </>
      )}
      {!isListed && !hasUnsent && (isCurrent || wasPublished) && <UpToDate wasPublished={wasPublished} />}
      {!isListed && !hasUnsent && !isCurrent && !wasPublished && <Checking />}
      {discarding && (
        <Confirm
          title={discarding === "all" ? "Discard all your changes?" : `Discard “${discarding.title}”?`}
          action="Discard"
          onConfirm={discard}
          onCancel={() => setDiscarding(undefined)}
        >
          <p>Your site stays as it is. If you change your mind, you can bring this back from History.</p>
          {discarding === "all" && conflicts > 0 && (
            <p>Where there are two versions of something, the other one stays until you choose, under “See both”.</p>
          )}
        </Confirm>
      )}
    </Screen>
  );
}

/** What the server does not have cannot be in its list. */
function Unsent(): ReactNode {
  const isOffline = useStore((state) => state.connection === "lost");
  const isRefused = useStore((state) => state.outbox.some(({ refusal }) => refusal));
  if (!useStanding().hasUnsent) return null;
  if (!isOffline && !isRefused) return <p role="status">Saving your latest changes…</p>;
  return (
    <section className="stack mistakes" role="status">
      <h2>Not on your site yet</h2>
      <p>
        {isOffline
          ? "Your latest changes are only on this device. They will be saved when you have a signal, and then you can publish them."
          : "One of your changes could not be saved, so publishing will leave it out."}
      </p>
    </section>
  );
}

/** An old backup or an undo can do this, with nothing else to show for it. */
function BackToSample(): ReactNode {
  if (!useStanding().becomesSample) return null;
  return (
    <section className="stack mistakes">
      <h2>Your site would no longer be live</h2>
      <p>This makes it a sample again, and visitors may see only “This site is not ready yet”.</p>
      <Button label="Go live again first" to="/checklist" />
    </section>
  );
}

function Checking(): ReactNode {
  const isOffline = useStore((state) => state.connection === "lost");
  return (
    <p role="status">
      {isOffline ? "With no connection, we cannot tell what is waiting to be published." : "One moment…"}
    </p>
  );
}

function Mistakes(): ReactNode {
  const { mistakes, obstacle, needsPostponed, waiting } = useStanding();
  const { unpublished } = useOverview();
  if (mistakes.length === 0) return null;
  return (
    <section className="stack mistakes">
      <h2>
        {obstacle === "checklist"
          ? `${counted(mistakes.length, "thing")} to do before you go live`
          : `${counted(mistakes.length, "mistake")} to put right first`}
      </h2>
      <Problems problems={mistakes} icon={CircleAlert} />
      {needsPostponed && (
        <p className="hint">This needs something that you are keeping for later. Untick that below.</p>
      )}
      {!needsPostponed && waiting > 1 && mistakes.every(({ file }) => unpublished.includes(file)) && (
        <p className="hint">In a hurry? Tick “Keep for later” below, and publish the rest.</p>
      )}
    </section>
  );
}

function UpToDate({ wasPublished }: { wasPublished: boolean }): ReactNode {
  const { baseUrl } = useOverview();
  const { isLive, isSample, postponed } = useStanding();
  return (
    <Outcome title={wasPublished ? "Published" : "Nothing to publish"}>
      <p role={wasPublished ? "alert" : undefined}>
        {wasPublished ? "Your changes are published." : "You have no changes waiting."}
        {wasPublished && isLive && " Your site can take a moment to show them."}
        {postponed > 0 && " What you kept for later is still waiting."}
        {isSample && " Your site is still a sample until you go live."}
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
