// What the browser stores, so that a reload or a lost signal loses nothing. It may refuse to.

import { useState } from "react";
import type { Document, Fields } from "../generated.ts";
import { FIRM } from "./firm.ts";
import { newSender } from "./request.ts";
import type { Unsent } from "./state.ts";

const PREFIX = `${FIRM}unsent:`;
/** Each tab has a key of its own, so that two without a signal do not overwrite each other. */
const OWN = PREFIX + newSender();

function withStorage(work: (storage: Storage) => void): boolean {
  try {
    work(localStorage);
    return true;
  } catch {
    // Storage is full or turned off. The edit is still in memory, and the bar says so.
    return false;
  }
}

/** Whether it was stored. */
export function storeOutbox(outbox: Unsent[]): boolean {
  return withStorage((storage) =>
    outbox.length ? storage.setItem(OWN, JSON.stringify(outbox)) : storage.removeItem(OWN),
  );
}

/** Hands over what earlier pages left unsent. If one is still open and sends it too, the server takes it once. */
export function takeLeftBehind(take: (outbox: Unsent[]) => void): void {
  withStorage((storage) => {
    const keys = Object.keys(storage).filter((key) => key.startsWith(PREFIX));
    const left = keys.flatMap((key): Unsent[] => {
      const stored: Unsent[] | { base: Document; value: Fields } = JSON.parse(storage.getItem(key) ?? "[]");
      if (Array.isArray(stored)) return stored.map((it) => ({ ...it, wasSent: true }));
      // A whole document, as an editor with format 1 stored it.
      const edit = { path: [], index: 0, before: stored.base.value, after: stored.value };
      return [{ key: `${newSender()}.1`, at: 0, address: "edit", body: { edits: { [stored.base.file]: [edit] } } }];
    });
    // Two tabs can hold copies of one outbox.
    const once = [...new Map(left.map((it) => [it.key, it])).values()];
    for (const key of keys) storage.removeItem(key);
    take(once.sort((one, other) => one.at - other.at));
  });
}

/** `items`, together with every item that this browser has been given under `name` before. */
export function remembered<T extends { key: string }>(name: string, items: T[]): T[] {
  let all = items;
  withStorage((storage) => {
    const earlier: T[] = JSON.parse(storage.getItem(FIRM + name) ?? "[]");
    all = [...items, ...earlier.filter(({ key }) => !items.some((item) => item.key === key))];
    storage.setItem(FIRM + name, JSON.stringify(all));
  });
  return all;
}

export function recall<T extends object>(name: string): Partial<T> {
  let stored: Partial<T> = {};
  withStorage((storage) => {
    stored = JSON.parse(storage.getItem(FIRM + name) ?? "{}");
  });
  return stored;
}

export function store(name: string, value: object): void {
  withStorage((storage) => storage.setItem(FIRM + name, JSON.stringify(value)));
}

/** What has been typed into a job's form, and is not in a document yet. */
export function useStored<T extends object>(job: string): [Partial<T>, (next: Partial<T>) => void] {
  const [value, setValue] = useState(() => recall<T>(`job:${job}`));
  const change = (next: Partial<T>): void => {
    setValue(next);
    store(`job:${job}`, next);
  };
  return [value, change];
}
