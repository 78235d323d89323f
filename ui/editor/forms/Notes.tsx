import type { ReactNode } from "react";
import { toField } from "../paths.ts";
import { type Message, messagesAt, type PartProps } from "./form.ts";

interface NotesProps {
  id: string;
  hint?: string | undefined;
  messages: Message[];
}

export const describedBy = ({ id, hint, messages }: NotesProps): string | undefined =>
  [hint && `${id}-hint`, messages.length > 0 && `${id}-error`].filter(Boolean).join(" ") || undefined;

export const hasError = (messages: Message[]): boolean => messages.some((message) => !message.isWarning);

export const Hint = ({ id, hint }: Pick<NotesProps, "id" | "hint">): ReactNode =>
  hint && (
    <p className="hint" id={`${id}-hint`}>
      {hint}
    </p>
  );

/** Always there, so that a screen reader says a message as it arrives. */
export const Messages = ({ id, messages }: NotesProps): ReactNode => (
  <div className="form-messages" id={`${id}-error`} aria-live="polite">
    {[...new Map(messages.map((message) => [message.text, message])).values()].map(({ text, isWarning }) => (
      <p key={text} className={isWarning ? "form-warning" : "error"}>
        <span className="unseen">{isWarning ? "Warning: " : "Error: "}</span>
        {text}
      </p>
    ))}
  </div>
);

/** Several controls under one name, with the problems that belong to no one of them. */
export function Fieldset(props: PartProps & { id: string; className: string; children: ReactNode }): ReactNode {
  const { form, path, id, label, hint, className, children } = props;
  const notes = { id, hint, messages: messagesAt(form, path) };
  return (
    <fieldset
      id={id}
      className={`form-set ${className}`}
      data-field={toField(path)}
      aria-describedby={describedBy(notes)}
    >
      {label && <legend>{label}</legend>}
      <Hint {...notes} />
      <Messages {...notes} />
      {children}
    </fieldset>
  );
}
