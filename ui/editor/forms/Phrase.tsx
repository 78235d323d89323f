import { type ReactNode, useRef, useState } from "react";
import { Button } from "../components/Button.tsx";
import type { Json } from "../generated.ts";
import type { Path } from "../paths.ts";
import { PageFacts } from "../prose/facts.ts";
import type { Schema } from "../schema.ts";
import { useOverview } from "../store/index.ts";
import { type Form, focusSoon } from "./form.ts";
import { Leaf } from "./Leaf.tsx";
import { wordsOf } from "./summary.ts";

export interface Said {
  /** Such as `home.title`. */
  key: string;
  path: Path;
  schema: Schema;
  own: string;
  /** Empty if the site does not say it. */
  usual: string;
}

/** The box holds what the site says now. Only words that differ from the usual ones are stored. */
export function Phrase({ form, phrase: { path, schema, own, usual } }: { form: Form; phrase: Said }): ReactNode {
  const overview = useOverview();
  const box = useRef<HTMLDivElement>(null);
  // The usual words must not spring back while the owner is about to type others.
  const [isCleared, setCleared] = useState(false);
  const set = (_: Path, json: Json | undefined): void => {
    setCleared(json === undefined);
    if (own || (json !== undefined && json !== usual)) form.set(path, json === usual ? undefined : json);
  };
  const restore = (): void => {
    set(path, usual || undefined);
    focusSoon(() => box.current);
  };
  const inUsual = Array.from(usual.matchAll(/\{\{(.+?)\}\}/g), ([, name]) => name ?? "");
  const isChanged = own !== "" || (isCleared && usual !== "");
  return (
    <div className="form-phrase" ref={box}>
      <PageFacts value={[...new Set([...(schema["x-phrase"]?.given ?? []), ...inUsual])]}>
        <Leaf
          form={{ ...form, set }}
          {...{ schema, path }}
          value={own || (isCleared ? "" : usual)}
          label={schema.title ?? ""}
          hint={usual ? schema.description : "Your site does not usually say this, and may have no place for it."}
        />
      </PageFacts>
      {isChanged && (
        <div className="form-usual">
          <p className="hint">
            {usual && `${own ? "Usually" : "Left empty, it says"} “${wordsOf(schema, usual, overview)[0]}”`}
          </p>
          <Button label={usual ? "Use the usual words" : "Take it out"} look="quiet" onClick={restore} />
        </div>
      )}
    </div>
  );
}
