import { Circle, CircleQuestionMark, type IconNode } from "lucide";
import type { ReactNode } from "react";
import { Link, useLocation } from "react-router-dom";
import { post } from "../api.ts";
import { Answer, isPicture } from "../components/Answer.tsx";
import { Button } from "../components/Button.tsx";
import { Failure } from "../components/Failure.tsx";
import { Icon } from "../components/Icon.tsx";
import { useAction } from "../components/useAction.ts";
import type { Mend, Overview, Problem } from "../generated.ts";
import { editLink, isUpload } from "../paths.ts";
import { withFacts } from "../prose/facts.ts";
import { useOverview } from "../store/index.ts";

/** The screen on which a problem is put right. */
function remedy({ file, field }: Problem, { entries }: Overview): string {
  if (isUpload(file)) return "/pictures";
  return entries.some((entry) => entry.file === file) ? editLink(file, field) : "/content";
}

function MendButton({ mend, place }: { mend: Mend; place: string }): ReactNode {
  const { run, isBusy, error } = useAction();
  async function apply(): Promise<void> {
    await post("mend", mend);
    // The button goes with its finding.
    document.querySelector<HTMLElement>("h1")?.focus({ preventScroll: true });
  }
  return (
    <>
      <Button
        label={mend.label}
        aria-label={`${mend.label}: ${place}`}
        aria-disabled={isBusy}
        onClick={() => run(apply)}
      />
      <Failure message={error} />
    </>
  );
}

type RowProps = { problem: Problem; label: string; icon?: IconNode };

export function ProblemRow({ problem, label, icon = Circle }: RowProps): ReactNode {
  const overview = useOverview();
  const { pathname } = useLocation();
  const { mend, question } = problem;
  return (
    <li className="problem">
      <Link to={remedy(problem, overview)} state={{ back: pathname }}>
        <Icon icon={question ? CircleQuestionMark : icon} />
        <span>
          <b>{label}</b> {question && !isPicture(problem.field) && <q>{withFacts(question.says, overview.facts)}</q>}{" "}
          <span className="hint">{problem.message}</span>
        </span>
      </Link>
      {(mend || question) && (
        <div className="mend">
          {mend && <MendButton key={JSON.stringify(mend)} mend={mend} place={problem.place} />}
          {question && <Answer key={JSON.stringify(question)} question={question} field={problem.field} />}
        </div>
      )}
    </li>
  );
}

/** Each leads to its field. */
export function Problems({ problems, icon = Circle }: { problems: Problem[]; icon?: IconNode }): ReactNode {
  return (
    <ul className="rows">
      {problems.map((problem, at) => (
        <ProblemRow key={at} problem={problem} label={problem.place} icon={icon} />
      ))}
    </ul>
  );
}
