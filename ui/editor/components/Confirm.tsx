import { type ReactNode, useId } from "react";
import { Failure } from "./Failure.tsx";
import { Modal } from "./Modal.tsx";
import { useAction } from "./useAction.ts";

interface Props {
  title: string;
  /** The words on the button that goes ahead. */
  action: string;
  /** If it throws, the reason is shown in the dialog. */
  onConfirm(): unknown;
  onCancel(): void;
  children?: ReactNode;
}

export function Confirm({ title, action, onConfirm, onCancel, children }: Props): ReactNode {
  const id = useId();
  const { run, isBusy, error } = useAction();
  return (
    <Modal className="confirm" aria-labelledby={id} onClose={onCancel}>
      <div className="stack">
        <h2 id={id}>{title}</h2>
        {children}
        <Failure message={error} />
        <div className="row">
          <button type="button" className="button" onClick={onCancel}>
            Cancel
          </button>
          <button type="button" className="button primary" aria-disabled={isBusy} onClick={() => run(onConfirm)}>
            {action}
          </button>
        </div>
      </div>
    </Modal>
  );
}
