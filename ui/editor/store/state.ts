// Everything that the screens know, as one value that is replaced on each change.

import { useSyncExternalStore } from "react";
import type { Document, Fields, Kind, Overview } from "../generated.ts";
import type { Schema } from "../schema.ts";

export interface OpenDocument {
  /** What the server held when it last answered. */
  base: Document;
  /** What the owner sees. */
  value: Fields;
  isUnsent: boolean;
  /** A value that went without an answer, so the server may or may not have it. */
  sent?: Fields;
  /** A version that changed the same fields. Nothing is sent until the owner chooses. */
  theirs?: Document;
  /** Why the server would not take `value`. */
  refusal?: string;
}

export interface State {
  overview?: Overview;
  schemas?: Record<Kind, Schema>;
  documents: Record<string, OpenDocument>;
  /** Why a document could not be opened, by its file. */
  unopened: Record<string, string | undefined>;
  connection: "good" | "lost" | "ended";
  /** Why the overview could not be fetched. */
  failure?: string;
  /** The browser would not store an unsent edit. */
  isStorageFull?: boolean;
}

export let state: State = { documents: {}, unopened: {}, connection: "good" };
const listeners = new Set<() => void>();

export function update(change: Partial<State>): void {
  state = { ...state, ...change };
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** `pick` must give the same value until the state changes. */
export function useStore<T>(pick: (state: State) => T): T {
  return useSyncExternalStore(subscribe, () => pick(state));
}
