import type { ReactNode } from "react";
import { counted } from "../../../rules/text.ts";
import type { Item, Outcome, Report } from "../../generated.ts";

import { capitalised, listed } from "../parts/values.ts";

type Line = { name: string; detail: string };

const OUTCOMES: Record<Outcome["result"], string> = {
  imported: "Coming in",
  draft: "Coming in, but hidden",
  alreadyHere: "Here already",
  leftOut: "Left out",
};

/** A large export has thousands of lines, of which a phone draws this many in each list. */
const MOST_LINES = 500;
const NOTES_IN_VIEW = 5;

function plural(kind: string): string {
  return `${kind.replace(/([^aeiou])y$/, "$1ie").replace(/s$/, "se")}s`;
}

function tally(items: Item[]): string {
  const kinds = [...new Set(items.map(({ kind }) => kind))];
  return listed(kinds.map((kind) => counted(items.filter((item) => item.kind === kind).length, kind, plural(kind))));
}

function Lines({ lines }: { lines: Line[] }): ReactNode {
  return (
    <ul className="card job-list">
      {lines.slice(0, MOST_LINES).map(({ name, detail }, index) => (
        <li key={index}>
          <div>
            <strong>{name}</strong>
            <p className="hint">{capitalised(detail)}</p>
          </div>
        </li>
      ))}
      {lines.length > MOST_LINES && <li>And {(lines.length - MOST_LINES).toLocaleString("en-GB")} more</li>}
    </ul>
  );
}

function Folded({ title, lines }: { title: string; lines: Line[] }): ReactNode {
  if (lines.length === 0) return null;
  return (
    <details className="job-fold">
      <summary>
        {title} ({lines.length})
      </summary>
      <Lines lines={lines} />
    </details>
  );
}

export function ReportView({ report }: { report: Report }): ReactNode {
  const groups = Object.entries(OUTCOMES)
    .map(([result, title]) => ({ title, items: report.items.filter(({ outcome }) => outcome.result === result) }))
    .filter(({ items }) => items.length > 0);
  const notes = report.notes.map(({ about, text }) => ({ name: about, detail: text }));
  return (
    <>
      <dl className="card job-counts">
        {groups.map(({ title, items }) => (
          <div key={title}>
            <dt>{title}</dt>
            <dd>{tally(items)}</dd>
          </div>
        ))}
      </dl>
      {notes.length > 0 && (
        <section className="stack">
          <h2>To look at</h2>
          <Lines lines={notes.slice(0, NOTES_IN_VIEW)} />
        </section>
      )}
      <div>
        <Folded title="More to look at" lines={notes.slice(NOTES_IN_VIEW)} />
        {groups.map(({ title, items }) => (
          <Folded
            key={title}
            title={title}
            lines={items.map(({ name, kind, outcome }) => ({
              name,
              detail: "why" in outcome ? `${kind}: ${outcome.why}` : kind,
            }))}
          />
        ))}
      </div>
    </>
  );
}
