import type { ReactNode } from "react";
import { Failure } from "../components/Failure.tsx";
import type { Fetched } from "../store/useFetched.ts";

/** Stands in for an answer that has not come, or says why it will not. */
export function Waiting({ data, error }: Fetched<unknown>): ReactNode {
  if (error) return <Failure message={error} />;
  return data ? null : <p className="hint">One moment…</p>;
}
