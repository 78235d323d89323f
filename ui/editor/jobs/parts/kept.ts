// What has been typed but not yet added stays on this device, so that a reload or a lost signal loses nothing.
// A browser may refuse to store it, and then the form still works.

import { useState } from "react";

export function readKept<T extends object>(name: string): Partial<T> {
  try {
    return JSON.parse(localStorage.getItem(`job:${name}`) ?? "{}");
  } catch {
    return {};
  }
}

export function keep(name: string, value: object): void {
  try {
    localStorage.setItem(`job:${name}`, JSON.stringify(value));
  } catch {}
}

export function useKept<T extends object>(name: string): [Partial<T>, (next: Partial<T>) => void] {
  const [value, setValue] = useState(() => readKept<T>(name));
  const change = (next: Partial<T>): void => {
    setValue(next);
    keep(name, next);
  };
  return [value, change];
}
