import { ChevronDown, Plus } from "lucide";
import { type ReactNode, useId, useState } from "react";
import { Button } from "../components/Button.tsx";
import { Confirm } from "../components/Confirm.tsx";
import { Icon } from "../components/Icon.tsx";
import type { Schema } from "../schema.ts";
import { focusSoon, messagesWithin, type PartProps, useReveal } from "./form.ts";
import { Fieldset } from "./Notes.tsx";
import { Part } from "./Part.tsx";
import { asFields, inSentence, isRequired, shownProperties } from "./shape.ts";

function Properties({ form, schema, path, value }: PartProps): ReactNode {
  const all = shownProperties(schema);
  const hasMain = all.some(([, part]) => !part["x-more"]);
  const more = all.filter(([, part]) => hasMain && part["x-more"]);
  const [isOpen, setOpen] = useState(false);
  useReveal(path, ([key]) => more.some(([other]) => other === key) && setOpen(true));
  const hasProblem = more.some(([key]) => messagesWithin(form, [...path, key]).length > 0);
  const draw = ([key, part]: [string, Schema]): ReactNode => (
    <Part
      key={key}
      form={form}
      schema={part}
      path={[...path, key]}
      value={asFields(value)[key]}
      label={part.title ?? key}
      hint={part.description}
      required={isRequired(schema, key)}
    />
  );
  return (
    <div className="form-parts">
      {all.filter((property) => !more.includes(property)).map(draw)}
      {more.length > 0 && (
        <button type="button" className="form-more" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          <Icon icon={ChevronDown} />
          More
          {hasProblem && <span className="tag form-flag">Needs a look</span>}
        </button>
      )}
      {isOpen && more.map(draw)}
    </div>
  );
}

/** A section. An optional one is a button until it is added, and reaches the document when it holds something. */
export function Group(props: PartProps): ReactNode {
  const { form, schema, path, value, label, required } = props;
  const id = useId();
  const [isAdded, setAdded] = useState(false);
  const [isAsking, setAsking] = useState(false);
  useReveal(path, () => setAdded(true));
  const isOptional = required === false;
  const name = inSentence(label || schema.title || "this section");
  const isShown = !isOptional || !label || isAdded || value !== undefined || messagesWithin(form, path).length > 0;
  const show = (added: boolean): void => {
    setAdded(added);
    focusSoon(() => document.getElementById(id));
  };
  const remove = (): void => {
    setAsking(false);
    form.set(path, undefined);
    show(false);
  };
  // Clearing its last field must not take the section from under the cursor.
  const keepingOpen: PartProps["form"] = {
    ...form,
    set(at, json) {
      setAdded(true);
      form.set(at, json);
    },
  };
  return (
    <Fieldset {...props} id={id} className={label ? "form-group" : ""}>
      {isShown ? (
        <Properties {...props} form={keepingOpen} />
      ) : (
        <Button label={`Add ${name}`} icon={Plus} look="form-add" onClick={() => show(true)} />
      )}
      {isOptional && isShown && (label || value !== undefined) && (
        <Button label={`Remove ${name}`} look="quiet form-add" onClick={value ? () => setAsking(true) : remove} />
      )}
      {isAsking && (
        <Confirm title={`Remove ${name}?`} action="Remove" onConfirm={remove} onCancel={() => setAsking(false)}>
          <p>Everything in this section goes.</p>
        </Confirm>
      )}
    </Fieldset>
  );
}
