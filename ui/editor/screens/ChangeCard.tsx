import { type ReactNode, useMemo, useState } from "react";
import { Button } from "../components/Button.tsx";
import type { Action, Change } from "../generated.ts";
import { useOverview, useSchemas } from "../store/index.ts";
import { type Difference, differences, excerpt } from "./differences.ts";

const ACTIONS: Record<Action, string> = { added: "New", changed: "Changed", deleted: "Deleted" };
/** An import can change hundreds of fields in one file. */
const SHOWN_AT_FIRST = 6;

interface Props {
  change: Change;
  heading?: "h2" | "h3";
  /** What to call the two versions, when neither follows the other. */
  sides?: [string, string];
  /** Buttons. */
  children?: ReactNode;
}

export function ChangeCard({ change, heading: Heading = "h2", sides, children }: Props): ReactNode {
  const { facts, choices } = useOverview();
  const schemas = useSchemas();
  const [isWhole, setWhole] = useState(false);
  const { kind, title, action, before, after } = change;
  const all = useMemo(
    () => (kind ? differences(before ?? {}, after ?? {}, schemas[kind], { facts, choices }) : []),
    [kind, before, after, schemas, facts, choices],
  );
  const shown = isWhole ? all : all.slice(0, SHOWN_AT_FIRST);
  return (
    <section className="card change">
      <header>
        <Heading>{title}</Heading>
        {!sides && <span className={`tag ${action}`}>{ACTIONS[action]}</span>}
      </header>
      {shown.length > 0 && (
        <dl>
          {shown.map((difference, at) => (
            <Row key={at} {...difference} sides={sides} isPlain={!sides && action !== "changed"} />
          ))}
        </dl>
      )}
      {kind && !all.length && <p className="hint">Nothing that a visitor would see.</p>}
      {all.length > SHOWN_AT_FIRST && (
        <Button
          label={isWhole ? "Show fewer" : `Show ${all.length - SHOWN_AT_FIRST} more`}
          look="quiet"
          onClick={() => setWhole(!isWhole)}
        />
      )}
      {children && <div className="row">{children}</div>}
    </section>
  );
}

function Row({
  place,
  before,
  after,
  sides,
  isPlain,
}: Difference & Pick<Props, "sides"> & { isPlain: boolean }): ReactNode {
  const [first, second] = sides ?? [after ? "Was" : "Gone", before ? "Now" : "New"];
  return (
    <div>
      <dt>{place}</dt>
      {isPlain && <dd className="plain">{before || after}</dd>}
      {!isPlain && (before || sides) && (
        <dd className={sides ? "side" : "side before"}>
          <b>{first}</b> <Version text={before} other={after} />
        </dd>
      )}
      {!isPlain && (after || sides) && (
        <dd className={sides ? "side" : "side after"}>
          <b>{second}</b> <Version text={after} other={before} />
        </dd>
      )}
    </div>
  );
}

/** A text, cut down to where it differs from `other`. */
export function Version({ text, other }: { text: string; other: string }): ReactNode {
  if (!text) return <i>Nothing</i>;
  if (!other) return <span className="version">{text}</span>;
  const { lead, changed, tail } = excerpt(text, other);
  const words = changed.trimStart();
  return (
    <span className="version">
      {lead + changed.slice(0, changed.length - words.length)}
      {words && <mark>{words}</mark>}
      {tail}
    </span>
  );
}
