import type { ReactNode, SubmitEvent } from "react";
import { flushSync } from "react-dom";
import { Button } from "../../components/Button.tsx";
import { Failure } from "../../components/Failure.tsx";
import { useAction } from "../../components/useAction.ts";
import type { Form } from "./useForm.ts";

type Props<Name extends string> = {
  form: Form<Name>;
  action: string;
  onSubmit(): void | Promise<void>;
  children: ReactNode;
};

/** The answers are forgotten only once `onSubmit` has succeeded. */
export function JobForm<Name extends string>({ form, action, onSubmit, children }: Props<Name>): ReactNode {
  const { run, isBusy, error } = useAction();
  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (isBusy) return;
    if (!flushSync(form.check)) {
      event.currentTarget.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
      return;
    }
    run(async () => {
      await onSubmit();
      form.clear();
    });
  }
  return (
    <form className="card stack job-form" noValidate onSubmit={submit}>
      {children}
      <Failure message={error} />
      <Button label={isBusy ? "One moment…" : action} type="submit" look="primary" aria-disabled={isBusy} />
    </form>
  );
}
