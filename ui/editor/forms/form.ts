import { createContext, useContext, useState } from "react";
import type { Json, Problem, Question } from "../generated.ts";
import { fromField, type Path } from "../paths.ts";
import type { Schema } from "../schema.ts";
import { emptiedBy, isWithin, nearestDrawn } from "./shape.ts";

export interface Message {
  path: Path;
  text: string;
  isWarning: boolean;
  question?: Question | undefined;
}

export interface Form {
  /** Absent for a value that is in no document yet. */
  file?: string;
  messages: Message[];
  set(path: Path, json: Json | undefined): void;
}

/** One part of a form: a control, a group of them or a list. */
export interface PartProps {
  form: Form;
  schema: Schema;
  path: Path;
  value: Json | undefined;
  /** Empty where a heading above has said it already. */
  label: string;
  hint?: string | undefined;
  required?: boolean | undefined;
}

export function makeForm(schema: Schema, value: Json | undefined, problems: Problem[], set: Form["set"]): Form {
  return {
    messages: problems.map((problem) => ({
      path: nearestDrawn(schema, value, fromField(problem.field)),
      text: problem.message,
      isWarning: problem.weight === "warning" || problem.weight === "question",
      question: problem.question,
    })),
    set: (path, json) => set(json === undefined ? emptiedBy(schema, value, path) : path, json),
  };
}

export const messagesWithin = (form: Form, path: Path): Message[] =>
  form.messages.filter((message) => isWithin(message.path, path));

export const messagesAt = (form: Form, path: Path): Message[] =>
  messagesWithin(form, path).filter((message) => message.path.length === path.length);

/** The field that the owner was sent to. `visit` differs each time, even for the same field. */
export const Target = createContext<{ path: Path; visit: string } | undefined>(undefined);

/** Asks for the preview to show an address, or else the document's own page. */
export const ShowPage = createContext<(address: string | undefined) => void>(() => {});

/** Calls `reveal` while rendering, once a visit, so that the field is there by the time it is to be focused. */
export function useReveal(parent: Path, reveal: (rest: Path) => void): void {
  const target = useContext(Target);
  const [seen, setSeen] = useState<string>();
  if (target && target.visit !== seen) {
    setSeen(target.visit);
    if (isWithin(target.path, parent)) reveal(target.path.slice(parent.length));
  }
}

/** Once the next render is on screen, focuses the first control in whatever `find` returns. */
export function focusSoon(find: () => Element | null | undefined): void {
  requestAnimationFrame(() => {
    const part = find();
    const controls = "input:not([type=file]), select, textarea, [contenteditable=true]";
    const first = part?.querySelector(":scope > ol > [data-field] button") ?? part?.querySelector(controls);
    const control = part?.matches("button") ? part : (first ?? part?.querySelector("button"));
    if (!(part && control instanceof HTMLElement)) return;
    control.focus({ preventScroll: true });
    (part.clientHeight > innerHeight / 2 ? control : part).scrollIntoView({
      block: control.clientHeight > innerHeight / 2 ? "start" : "center",
    });
  });
}
