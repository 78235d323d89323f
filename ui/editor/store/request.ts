// Every request to the server. The generated table of routes gives each its address and types.

import type { Refusal, Routes } from "../generated.ts";
import { FIRM } from "./firm.ts";
import { update } from "./state.ts";

type Verb = keyof Routes;
export type Address<V extends Verb> = keyof Routes[V] & string;
type Half<Route, Name extends string> = Route extends Record<Name, infer T> ? T : never;
export type Request<V extends Verb, A extends Address<V>> = Half<Routes[V][A], "request">;
export type Answer<V extends Verb, A extends Address<V>> = Half<Routes[V][A], "answer">;

export const NO_CONNECTION = "There is no connection. Try again when you have a signal.";
/** The status of a request that had no answer. */
export const UNREACHED = 0;
/** What a proxy answers while the editor behind it restarts. */
const GATEWAY_FAILURES = [502, 503, 504];

export class Refused extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

const METHODS: Record<Verb, string> = { get: "GET", download: "GET", post: "POST", upload: "POST" };

/** The first half of a request's key. `crypto.randomUUID` would need HTTPS. */
export function newSender(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("");
}

export function urlOf<V extends Verb, A extends Address<V>>(verb: V, address: A, sent: Request<V, A>): string {
  const fields = verb === "post" ? [] : Object.entries(sent ?? {});
  const query = String(new URLSearchParams(fields.map(([name, value]) => [name, String(value)])));
  return `/_editor/api/${address}${query && `?${query}`}`;
}

export async function request<V extends Verb, A extends Address<V>>(
  verb: V,
  address: A,
  sent: Request<V, A>,
  { file, timeoutMs, key }: { file?: File; timeoutMs?: number; key?: string } = {},
): Promise<Answer<V, A>> {
  const timeout = new AbortController();
  if (timeoutMs) setTimeout(() => timeout.abort(), timeoutMs);
  const headers = {
    ...(verb === "post" && { "content-type": "application/json" }),
    ...(FIRM && { "editor-firm": FIRM }),
    ...(key && { "idempotency-key": key }),
  };
  const body = verb === "post" ? JSON.stringify(sent) : file;
  const options = { method: METHODS[verb], signal: timeout.signal, headers, body };
  const response = await fetch(urlOf(verb, address, sent), options).catch(unreached);
  const isJson = response.headers.get("content-type")?.includes("json");
  if (!isJson && GATEWAY_FAILURES.includes(response.status)) unreached();
  const answer = await (isJson ? response.json() : response.blob()).catch(unreached);
  // The editor refuses in JSON. A plain 404 is from a host that no longer has this firm.
  const status = !isJson && response.status === 404 ? 401 : response.status;
  update({ connection: status === 401 ? "ended" : "good" });
  if (response.ok) return answer;
  const { message }: Partial<Refusal> = answer;
  throw new Refused(status, message ?? `The editor could not do that (error ${response.status}).`);
}

function unreached(): never {
  update({ connection: "lost" });
  throw new Refused(UNREACHED, NO_CONNECTION);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
