import { Fragment, type ReactNode } from "react";
import { Answer } from "../components/Answer.tsx";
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
    {[...new Map(messages.map((it) => [`${it.text} ${it.question?.says}`, it]))].map(
      ([key, { text, isWarning, question, path }]) => (
        <Fragment key={key}>
          <p className={isWarning ? "form-warning" : "error"}>
            <span className="unseen">{question ? "Question: " : isWarning ? "Warning: " : "Error: "}</span>
            {text}
          </p>
          {question && <Answer question={question} field={path.join(".")} />}
        </Fragment>
      ),
    )}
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
