import type { ReactNode } from "react";
import type { Json } from "../generated.ts";
import { setAt } from "../paths.ts";
import type { Schema } from "../schema.ts";
import { makeForm } from "./form.ts";
import { Part } from "./Part.tsx";

interface Props {
  schema: Schema;
  value: Json | undefined;
  /** A blank is `undefined`, or "" if the value is required. */
  onChange(value: Json | undefined): void;
  label?: string | undefined;
  hint?: string | undefined;
  error?: string | undefined;
  /** `false` says "Optional" beside the label. */
  required?: boolean | undefined;
}

/** The control for a value that is not in a document yet. */
export function Control({ schema, value, onChange, label, hint, error, required }: Props): ReactNode {
  const form = makeForm(schema, value, [], (path, json) => onChange(path.length ? setAt(value, path, json) : json));
  return (
    <Part
      form={{ ...form, messages: error ? [{ path: [], text: error, isWarning: false }] : [] }}
      schema={schema}
      path={[]}
      value={value}
      label={label ?? schema.title ?? ""}
      hint={hint ?? schema.description}
      required={required}
    />
  );
}
