import { type ReactNode, useMemo, useState } from "react";
import { Button } from "../components/Button.tsx";
import type { Action, Change, Part } from "../generated.ts";
import { useOverview, useSchemas } from "../store/index.ts";
import { type Difference, differences, excerpt } from "./differences.ts";

const ACTIONS: Record<Action, string> = {
  added: "New",
  changed: "Changed",
  deleted: "Deleted",
  moved: "Moved",
  readdressed: "Changed",
};
/** An import can change hundreds of fields at once. */
const SHOWN_AT_FIRST = 6;

type Line = Difference & { isPlain: boolean; isWhole?: boolean };

interface Props {
  change: Change;
  heading?: "h2" | "h3";
  /** What to call the two versions, when neither follows the other. */
  sides?: [string, string];
  /** What the owner should know before choosing. */
  note?: string;
  /** Buttons. */
  children?: ReactNode;
}

function useLines({ parts, title: heading, action: overall }: Change, hasSides: boolean): Line[] {
  const { facts, choices } = useOverview();
  const schemas = useSchemas();
  return useMemo(() => {
    const linesOf = ({ file, kind, title, action, before, after }: Part, at: number): Line[] => {
      const plain = (place: string, text: string): Line[] => [{ place, before: "", after: text, isPlain: true }];
      if (action === "readdressed") {
        const addresses = { place: "Web address", before: String(before), after: String(after), isPlain: false };
        return [addresses, ...plain("Links", "Yours are mended, and any from elsewhere lead to the new address.")];
      }
      // The heading often names the first file, but a restored backup's names none.
      if (!kind) return at === 0 && !hasSides && heading.startsWith(title) ? [] : plain(title, ACTIONS[action]);
      const found = differences(action === "moved" ? {} : (before ?? {}), after ?? {}, schemas[kind], {
        facts,
        choices,
      });
      const isOther = file !== parts[0]?.file;
      const named = (place: string): string => (isOther && !place.startsWith(title) ? `${title}, ${place}` : place);
      if (action === "moved") return plain(named(found[0]?.place ?? title), "Moved in its list");
      const isPlain = !hasSides && action !== "changed" && !isOther && action === overall;
      return found.map((it) => ({ ...it, place: named(it.place), isPlain, isWhole: action !== "changed" }));
    };
    // What a deletion does to the rest of the site matters more than the page's own words.
    const [first = [], ...others] = parts.map(linesOf);
    return (overall === "deleted" && parts[0]?.after === null ? [...others, first] : [first, ...others]).flat();
  }, [parts, heading, overall, hasSides, schemas, facts, choices]);
}

export function ChangeCard({ change, heading: Heading = "h2", sides, note, children }: Props): ReactNode {
  const [isWhole, setWhole] = useState(false);
  const all = useLines(change, Boolean(sides));
  const shown = isWhole ? all : all.slice(0, SHOWN_AT_FIRST);
  const { action } = change;
  return (
    <section className="card change">
      <header>
        <Heading>{change.title}</Heading>
        {!sides && <span className={`tag ${action}`}>{ACTIONS[action]}</span>}
      </header>
      {note && <p>{note}</p>}
      {shown.length > 0 && (
        <dl>
          {shown.map((line, at) => (
            <Row key={at} {...line} sides={sides} />
          ))}
        </dl>
      )}
      {change.parts[0]?.kind && !all.length && <p className="hint">Nothing that a visitor would see.</p>}
      {change.more > 0 && shown.length === all.length && (
        <p className="hint">And {change.more.toLocaleString("en-GB")} more.</p>
      )}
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

function Row({ place, before, after, sides, isPlain, isWhole }: Line & Pick<Props, "sides">): ReactNode {
  const blank = isWhole ? "Removed" : "Nothing";
  const [first, second] = sides ?? [after ? "Was" : "Gone", before ? "Now" : "New"];
  return (
    <div>
      <dt>{place}</dt>
      {isPlain && <dd className="plain">{before || after}</dd>}
      {!isPlain && (before || sides) && (
        <dd className={sides ? "side" : "side before"}>
          <b>{first}</b> <Version text={before} other={after} blank={blank} />
        </dd>
      )}
      {!isPlain && (after || sides) && (
        <dd className={sides ? "side" : "side after"}>
          <b>{second}</b> <Version text={after} other={before} blank={blank} />
        </dd>
      )}
    </div>
  );
}

/** A text, cut down to where it differs from `other`. */
function Version({ text, other, blank }: { text: string; other: string; blank: string }): ReactNode {
  if (!text) return <i>{blank}</i>;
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
