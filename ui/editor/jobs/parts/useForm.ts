import { useEffect, useState } from "react";
import { useStored } from "../../store/storage.ts";

export type Answers<Name extends string> = Record<Name, string>;
export type Mistakes<Name extends string> = Partial<Record<Name, string | false>>;

export type Form<Name extends string> = {
  answers: Answers<Name>;
  set(name: Name, text: string): void;
  error(name: Name): string | undefined;
  /** Whether all is well. From now on, what is missing is pointed out too. */
  check(): boolean;
  clear(): void;
};

/** Half an email address is not yet a mistake. */
const PAUSE_MS = 1000;

/** Answers that are not in a document yet. */
export function useForm<Name extends string>(
  job: string,
  initial: Answers<Name>,
  findMistakes: (answers: Answers<Name>) => Mistakes<Name>,
): Form<Name> {
  const [typed, setTyped] = useStored<Answers<Name>>(job);
  const [settled, setSettled] = useState<Partial<Answers<Name>>>();
  const [wasTried, setTried] = useState(false);
  const [opening] = useState(typed);
  useEffect(() => {
    if (typed === opening) return;
    const timer = setTimeout(() => setSettled(typed), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed, opening]);

  const answers = { ...initial, ...typed };
  const mistakes = findMistakes(answers);
  const isDue = (name: Name): boolean => wasTried || (answers[name] !== "" && settled?.[name] === answers[name]);
  return {
    answers,
    set: (name, text) => setTyped({ ...typed, [name]: text }),
    error: (name) => (isDue(name) && mistakes[name]) || undefined,
    check() {
      setTried(true);
      return !Object.values(mistakes).some(Boolean);
    },
    clear() {
      setTyped({});
      setTried(false);
    },
  };
}

export function needed(text: string, message: string): string | false {
  return text.trim() === "" && message;
}
