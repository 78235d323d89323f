import { CircleCheck, Info } from "lucide";
import { type ReactNode, useMemo } from "react";
import { useNavigate } from "react-router-dom";
import { Button } from "../components/Button.tsx";
import { Failure } from "../components/Failure.tsx";
import { Icon } from "../components/Icon.tsx";
import { Screen } from "../components/Screen.tsx";
import { useAction } from "../components/useAction.ts";
import { type Problem, SETTINGS } from "../generated.ts";
import { flush, refresh } from "../store/documents.ts";
import { useDocument, useOverview, useStanding } from "../store/index.ts";
import { remembered } from "../store/storage.ts";
import { useFetched } from "../store/useFetched.ts";
import { Outcome } from "./Outcome.tsx";
import { ProblemRow, Problems } from "./Problems.tsx";
import { summaryOf } from "./standing.ts";
import { type Task, tasksOf } from "./tasks.ts";
import { Waiting } from "./Waiting.tsx";

export function Checklist(): ReactNode {
  const checklist = useFetched("checklist", {});
  return (
    <Screen title="Go-live checklist">
      <Waiting {...checklist} />
      {checklist.data && <Tasks problems={checklist.data} />}
    </Screen>
  );
}

/** A task that has gone since this browser last saw it is still listed, as done. */
function useTasks(problems: Problem[]): Task[] {
  const overview = useOverview();
  return useMemo(() => {
    const open = tasksOf(
      problems.filter(({ weight }) => weight === "error" || weight === "failsCheck"),
      overview,
    );
    const seen = remembered(
      "checklist",
      open.map(({ key, group, label }): Task => ({ key, group, label })),
    );
    return seen.map((task) => open.find(({ key }) => key === task.key) ?? task);
  }, [problems, overview]);
}

function Tasks({ problems }: { problems: Problem[] }): ReactNode {
  const tasks = useTasks(problems);
  const { isLive } = useOverview();
  const left = tasks.filter(({ problem }) => problem);
  const done = tasks.filter(({ problem }) => !problem);
  const questions = problems.filter(({ weight }) => weight === "question");
  const warnings = problems.filter(({ weight }) => weight === "warning");
  return (
    <>
      {left.length ? (
        <div className="stack">
          <p>{isLive ? "These need putting right." : "Make these your own, and your site is ready for the public."}</p>
          {!isLive && <Button label="Fill in your details and clear the examples" to="/start" />}
          <label className="field">
            <b>
              {done.length} of {tasks.length} done
            </b>
            <progress value={done.length} max={tasks.length} />
          </label>
        </div>
      ) : (
        <GoLive hasQuestions={questions.length > 0} />
      )}
      {[...new Set(left.map(({ group }) => group))].map((name) => (
        <section key={name} className="stack task-group">
          <h2>{name}</h2>
          <ul className="rows">
            {left.map(
              ({ key, group, label, problem }) =>
                group === name && problem && <ProblemRow key={key} problem={problem} label={label} />,
            )}
          </ul>
        </section>
      ))}
      {questions.length > 0 && (
        <section className="stack task-group">
          <h2>Is this true?</h2>
          <p className="hint">Change what is not. Confirm what is, and you will not be asked again.</p>
          <Problems problems={questions} />
        </section>
      )}
      {warnings.length > 0 && (
        <section className="stack task-group">
          <h2>Worth a look</h2>
          <p className="hint">These do not stop you from going live.</p>
          <Problems problems={warnings} icon={Info} />
        </section>
      )}
      {done.length > 0 && (
        <section className="stack task-group">
          <h2>Done</h2>
          <ul className="rows ticked">
            {done.map(({ key, group, label }) => (
              <li key={key}>
                <Icon icon={CircleCheck} />
                {label === group ? label : `${group}: ${label}`}
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}

function GoLive({ hasQuestions }: { hasQuestions: boolean }): ReactNode {
  const { isLive } = useOverview();
  const standing = useStanding();
  const summary = summaryOf(standing);
  const settings = useDocument(SETTINGS);
  const { run, isBusy, error } = useAction();
  const navigate = useNavigate();
  async function goLive(): Promise<void> {
    if (!settings) return;
    settings.set(["mode"], "live");
    await flush();
    await refresh();
    navigate("/publish");
  }
  if (isLive && !isBusy && hasQuestions) return null;
  if (isLive && !isBusy) {
    const isDone = standing.isLive && standing.faultsOnSite === 0;
    return (
      <Outcome title={isDone ? "Nothing is left to do" : "Ready once you publish"}>
        <p>{isDone ? "Your site passes every check." : "With your changes, your site passes every check."}</p>
        {summary && <Button label={summary.name} look="primary" to="/publish" />}
      </Outcome>
    );
  }
  return (
    <Outcome title={hasQuestions ? "Nearly ready to go live" : "Ready to go live"}>
      {hasQuestions && (
        <p>Answer the questions below first. They do not stop you, but visitors will take all of it as true of you.</p>
      )}
      <p>Going live shows your site to the public, with no sample notice.</p>
      <Failure message={error} />
      <Button label="Go live" look="primary" aria-disabled={isBusy || !settings} onClick={() => run(goLive)} />
    </Outcome>
  );
}
