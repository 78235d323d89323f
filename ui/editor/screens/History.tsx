import { ChevronDown, Undo2 } from "lucide";
import { type ReactNode, useState } from "react";
import { useNavigate } from "react-router-dom";
import { longDate } from "../../rules/text.ts";
import { post } from "../api.ts";
import { Button } from "../components/Button.tsx";
import { Failure } from "../components/Failure.tsx";
import { Icon } from "../components/Icon.tsx";
import { Screen } from "../components/Screen.tsx";
import { useAction } from "../components/useAction.ts";
import type { Step } from "../generated.ts";
import { useOverview } from "../store/index.ts";
import { useFetched } from "../store/useFetched.ts";
import { ChangeCard } from "./ChangeCard.tsx";
import { Waiting } from "./Waiting.tsx";

const TITLES_SHOWN = 3;

export function History(): ReactNode {
  const history = useFetched("history", {});
  return (
    <Screen title="History">
      <p>Everything that you publish or discard is listed here. Open a step to see what it changed, or to undo it.</p>
      <Waiting {...history} />
      {history.data?.length === 0 && <p className="card hint">There is nothing here yet.</p>}
      {Boolean(history.data?.length) && (
        <ol className="rows steps">
          {history.data?.map((step) => (
            <StepRow key={step.id} step={step} />
          ))}
        </ol>
      )}
    </Screen>
  );
}

function StepRow({ step }: { step: Step }): ReactNode {
  const { today } = useOverview();
  const [isOpen, setOpen] = useState(false);
  const [date = "", time = ""] = step.time.split("T");
  const more = step.titles.length - TITLES_SHOWN;
  return (
    <li>
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          <span>
            {step.titles.slice(0, TITLES_SHOWN).join(", ")}
            {more > 0 && ` and ${more} more`}{" "}
            <span className="hint">
              {step.wasDiscarded ? "Discarded" : "Published"} {date === today ? "today" : `on ${longDate(date)}`} at{" "}
              {time.slice(0, 5)}
            </span>
          </span>
          <Icon icon={ChevronDown} />
        </summary>
        {isOpen && <StepChanges step={step} />}
      </details>
    </li>
  );
}

function StepChanges({ step: { id, wasDiscarded } }: { step: Step }): ReactNode {
  const changes = useFetched("step", { id });
  const { run, isBusy, error } = useAction();
  const navigate = useNavigate();
  async function undo(): Promise<void> {
    await post("undo", { id });
    navigate("/publish");
  }
  return (
    <div className="stack">
      <Waiting {...changes} />
      {changes.data?.map((change) => (
        <ChangeCard key={change.file} change={change} />
      ))}
      <Failure message={error} />
      <Button
        label={wasDiscarded ? "Bring this back" : "Undo this"}
        icon={Undo2}
        look="primary"
        aria-disabled={isBusy}
        onClick={() => run(undo)}
      />
      <p className="hint">Your site does not change until you publish.</p>
    </div>
  );
}
