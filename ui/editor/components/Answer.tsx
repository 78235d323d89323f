import type { ReactNode } from "react";
import { post } from "../api.ts";
import type { Question } from "../generated.ts";
import { Button } from "./Button.tsx";
import { Failure } from "./Failure.tsx";
import { useAction } from "./useAction.ts";

/** Confirms that the words are true, so that they are not questioned again. */
export function Answer({ question }: { question: Question }): ReactNode {
  const { run, isBusy, error } = useAction();
  async function confirm(): Promise<void> {
    await post("confirm", question);
    // The button goes with its question.
    document.querySelector<HTMLElement>("h1")?.focus({ preventScroll: true });
  }
  return (
    <>
      <Button
        label="Yes, this is true"
        aria-label={`Yes, this is true: ${question.says}`}
        aria-disabled={isBusy}
        onClick={() => run(confirm)}
      />
      <Failure message={error} />
    </>
  );
}
