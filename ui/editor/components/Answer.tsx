import type { ReactNode } from "react";
import { post } from "../api.ts";
import type { Question } from "../generated.ts";
import { Button } from "./Button.tsx";
import { Failure } from "./Failure.tsx";
import { useAction } from "./useAction.ts";

/** A picture is kept or changed, and is not true or false. */
export const isPicture = (field: string): boolean => /(^|\.)(logo|image)$/.test(field);

/** Confirms that the words are true, so that they are not questioned again. */
export function Answer({ question, field }: { question: Question; field: string }): ReactNode {
  const { run, isBusy, error } = useAction();
  const label = isPicture(field) ? "Keep this picture" : "Yes, this is true";
  async function confirm(): Promise<void> {
    await post("confirm", question);
    // The button goes with its question.
    document.querySelector<HTMLElement>("h1")?.focus({ preventScroll: true });
  }
  return (
    <>
      <Button
        label={label}
        aria-label={`${label}: ${question.says}`}
        aria-disabled={isBusy}
        onClick={() => run(confirm)}
      />
      <Failure message={error} />
    </>
  );
}
