import type { Document } from "../generated.ts";
import { update } from "./state.ts";

export const API = "/_editor/api/";

/** The status of a request that had no answer. */
export const UNREACHED = 0;
/** What a proxy answers while the editor behind it restarts. */
const GATEWAY_FAILURES = [502, 503, 504];

export class Refused extends Error {
  constructor(
    readonly status: number,
    message: string,
    /** What the server holds, when it refuses a save that began from an older version. */
    readonly theirs?: Document,
  ) {
    super(message);
  }
}

export async function request<T>(method: string, path: string, body?: object, timeoutMs?: number): Promise<T> {
  const timeout = new AbortController();
  const { signal } = timeout;
  if (timeoutMs) setTimeout(() => timeout.abort(), timeoutMs);
  const sending: RequestInit =
    body instanceof Blob || !body
      ? { body }
      : { body: JSON.stringify(body), headers: { "content-type": "application/json" } };
  const unreached = (): never => {
    update({ connection: "lost" });
    throw new Refused(UNREACHED, "There is no connection. Try again when you have a signal.");
  };
  const response = await fetch(API + path.replace(/^\//, ""), { method, signal, ...sending }).catch(unreached);
  const isJson = response.headers.get("content-type")?.includes("json");
  if (!isJson && GATEWAY_FAILURES.includes(response.status)) unreached();
  const answer = isJson ? await response.json().catch(unreached) : {};
  update({ connection: response.status === 401 ? "ended" : "good" });
  if (response.ok) return answer;
  const message = answer.message ?? `The editor could not do that (error ${response.status}).`;
  throw new Refused(response.status, message, answer.theirs);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
