// What the browser stores, so that a reload or a lost signal loses nothing. It may refuse to.

import { useState } from "react";
import { type OpenDocument, update } from "./state.ts";

const PREFIX = "unsent:";
/** Each tab has keys of its own, so that two without a signal do not overwrite each other. */
const TAB = Math.random().toString(36).slice(2);

function withStorage(work: (storage: Storage) => void): boolean {
  try {
    work(localStorage);
    return true;
  } catch {
    // Storage is full or turned off. The edit is still in memory, and the bar says so.
    return false;
  }
}

export function storeUnsent({ base, value, sent, isUnsent }: OpenDocument): void {
  const key = `${PREFIX}${TAB}:${base.file}`;
  const isStored = withStorage((storage) =>
    isUnsent ? storage.setItem(key, JSON.stringify({ base, value, sent, isUnsent })) : storage.removeItem(key),
  );
  update({ isStorageFull: !isStored });
}

const leftBehind = new Set<string>();
withStorage((storage) => {
  for (const key of Object.keys(storage)) if (key.startsWith(PREFIX)) leftBehind.add(key);
});

/** Offers each edit from before this page loaded. One that `take` declines is offered again next time. */
export function offerLeftBehind(take: (document: OpenDocument) => boolean): void {
  for (const key of leftBehind) {
    withStorage((storage) => {
      const text = storage.getItem(key);
      if (text && !take(JSON.parse(text))) return;
      storage.removeItem(key);
      leftBehind.delete(key);
    });
  }
}

/** `items`, together with every item that this browser has been given under `name` before. */
export function remembered<T extends { key: string }>(name: string, items: T[]): T[] {
  let all = items;
  withStorage((storage) => {
    const earlier: T[] = JSON.parse(storage.getItem(name) ?? "[]");
    all = [...items, ...earlier.filter(({ key }) => !items.some((item) => item.key === key))];
    storage.setItem(name, JSON.stringify(all));
  });
  return all;
}

/** What has been typed into a job's form, and is not in a document yet. */
export function useStored<T extends object>(job: string): [Partial<T>, (next: Partial<T>) => void] {
  const [value, setValue] = useState(() => {
    let stored: Partial<T> = {};
    withStorage((storage) => {
      stored = JSON.parse(storage.getItem(`job:${job}`) ?? "{}");
    });
    return stored;
  });
  const change = (next: Partial<T>): void => {
    setValue(next);
    withStorage((storage) => storage.setItem(`job:${job}`, JSON.stringify(next)));
  };
  return [value, change];
}
