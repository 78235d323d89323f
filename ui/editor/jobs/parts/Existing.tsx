import { type ReactNode, useRef, useState } from "react";
import { Link } from "react-router-dom";
import { Button } from "../../components/Button.tsx";
import { type Fields, SETTINGS } from "../../generated.ts";
import { editLink } from "../../paths.ts";
import type { Editable } from "../../store/index.ts";
import { Unpublished } from "./Done.tsx";
import { itemsOf, unlessEmpty } from "./values.ts";

type Props = {
  title: string;
  settings: Editable;
  list: "closure" | "notice";
  describe(item: Fields): { name: string; detail: string };
  onRemove(): void;
};

/** The closures or notices that there are, in words. */
export function Existing({ title, settings, list, describe, onRemove }: Props): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  // Offered any sooner, publishing would look like the way to add what is in the form.
  const [hasRemoved, setRemoved] = useState(false);
  const items = itemsOf(settings.value[list]);
  function remove(index: number): void {
    settings.set([list], unlessEmpty(items.toSpliced(index, 1)));
    heading.current?.focus();
    setRemoved(true);
    onRemove();
  }
  const rows = items.map((item, index) => ({ ...describe(item), index, field: `${list}[${index}]` }));
  return (
    <section className="stack">
      <h2 ref={heading} tabIndex={-1}>
        {title}
      </h2>
      {rows.length === 0 ? (
        <p className="hint">You have none at the moment.</p>
      ) : (
        <ul className="card job-list">
          {rows.map(({ name, detail, index, field }) => (
            <li key={field}>
              <div>
                <Link to={editLink(SETTINGS, field)}>{name}</Link>
                <p className="hint">{detail}</p>
              </div>
              <Button label="Remove" look="quiet" aria-label={`Remove ${name}`} onClick={() => remove(index)} />
            </li>
          ))}
        </ul>
      )}
      {hasRemoved && <Unpublished file={SETTINGS} />}
    </section>
  );
}
