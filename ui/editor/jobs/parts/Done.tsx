import { CircleCheck } from "lucide";
import { type ReactNode, useEffect, useRef } from "react";
import { Link } from "react-router-dom";
import { Button } from "../../components/Button.tsx";
import { Icon } from "../../components/Icon.tsx";
import { editLink } from "../../paths.ts";
import { useOverview, useStanding } from "../../store/index.ts";
import { useStore } from "../../store/state.ts";

type Props = { title: string; file?: string; onAgain?(): void; children?: ReactNode };

const KEPT = ", unless “Keep for later” is ticked for it there";
const TO_PUBLISH = <Button look="primary" to="/publish" label="Check and publish" />;

/** The end of a job: what was done, anything wrong with it, and the way to publish. */
export function Done({ title, file, onAgain, children }: Props): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const isOffline = useStore(({ connection, outbox }) => connection === "lost" && outbox.length > 0);
  const isKept = useOverview().later.includes(file ?? "");
  const mistakes = useOverview().problems.filter((problem) => problem.file === file && problem.weight === "error");
  return (
    <section className="card stack job-done">
      <h2 ref={heading} tabIndex={-1}>
        <Icon icon={CircleCheck} />
        {title}
      </h2>
      <p>
        {isOffline && "It is only on this device until you have a signal. "}
        Visitors will see it once you publish{isKept && KEPT}.
      </p>
      {mistakes.map(({ file, field, place, message }) => (
        <p className="error" key={field + message}>
          <Link to={editLink(file, field)}>{place}</Link>: {message}
        </p>
      ))}
      <div className="job-buttons">
        {TO_PUBLISH}
        {children}
        {onAgain && <Again onClick={onAgain}>Add another</Again>}
      </div>
    </section>
  );
}

/** For a screen whose edits take effect as they are made. */
export function Unpublished({ file }: { file: string }): ReactNode {
  const { unpublished, later } = useOverview();
  if (!useStanding().hasUnsent && !unpublished.includes(file)) return null;
  return (
    <div className="card job-waiting">
      <p>Visitors will see your changes once you publish{later.includes(file) && KEPT}.</p>
      {TO_PUBLISH}
    </div>
  );
}

export function Again({ onClick, children }: { onClick(): void; children: string }): ReactNode {
  const again = (): void => {
    onClick();
    focusTitle();
  };
  return <Button label={children} onClick={again} />;
}

/** For when the button that was pressed is about to go. */
export function focusTitle(): void {
  document.querySelector("h1")?.focus();
}
