// The questions of a form whose answers are not in a document yet.

import type { ReactNode } from "react";
import { Control } from "../../forms/Control.tsx";
import { asText } from "../../forms/shape.ts";
import type { Choice } from "../../generated.ts";
import type { Schema } from "../../schema.ts";
import type { Form } from "./useForm.ts";

type Question<Name extends string> = { form: Form<Name>; name: NoInfer<Name>; label: string; hint?: string };

type Props<Name extends string> = Question<Name> & {
  widget?: Schema["x-widget"];
  choices?: Choice[];
  optional?: boolean;
};

export function Ask<Name extends string>(props: Props<Name>): ReactNode {
  const { form, name, label, hint, widget = "plain", choices, optional } = props;
  const oneOf = choices?.map((choice) => ({ const: choice.value, title: choice.label }));
  return (
    <Control
      schema={oneOf ? { type: "string", oneOf } : { type: "string", "x-widget": widget }}
      value={form.answers[name]}
      onChange={(value) => form.set(name, asText(value))}
      label={label}
      hint={hint}
      error={form.error(name)}
      required={!optional}
    />
  );
}

/** The answer is "yes", or blank. */
export function AskWhether<Name extends string>({ form, name, label, hint }: Question<Name>): ReactNode {
  return (
    <Control
      schema={{ type: "boolean" }}
      value={form.answers[name] === "yes"}
      onChange={(value) => form.set(name, value ? "yes" : "")}
      label={label}
      hint={hint}
      required
    />
  );
}
