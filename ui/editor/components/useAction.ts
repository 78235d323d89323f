import { useRef, useState } from "react";
import { messageOf } from "../store/request.ts";

export interface Action {
  /** Never throws: a failure becomes `error`. A second tap while it is busy does nothing. */
  run(work: () => unknown): Promise<void>;
  isBusy: boolean;
  error: string | undefined;
}

export function useAction(): Action {
  const [status, setStatus] = useState<{ isBusy: boolean; error?: string }>({ isBusy: false });
  const isRunning = useRef(false);
  async function run(work: () => unknown): Promise<void> {
    if (isRunning.current) return;
    isRunning.current = true;
    setStatus({ isBusy: true });
    try {
      await work();
      setStatus({ isBusy: false });
    } catch (error) {
      setStatus({ isBusy: false, error: messageOf(error) });
    }
    isRunning.current = false;
  }
  return { run, isBusy: status.isBusy, error: status.error };
}
