import { useEffect, useState } from "react";
import { type StoredFile, toFile, toStored, withStore } from "../../forms/photoStore.ts";

async function save(key: string, file: File | undefined): Promise<void> {
  const stored = file && (await toStored(file));
  await withStore("jobs", (store) => store.put(stored, key));
}

/** A photo that a job has been given, which outlives a reload. */
export function useStoredPhoto(key: string): [File | undefined, (file: File | undefined) => void] {
  const [photo, setPhoto] = useState<File>();
  useEffect(() => {
    withStore<StoredFile | undefined>("jobs", (store) => store.get(key)).then((stored) => {
      if (stored) setPhoto((chosen) => chosen ?? toFile(stored));
    }, console.warn);
  }, [key]);
  const change = (file: File | undefined): void => {
    setPhoto(file);
    save(key, file).catch(console.warn);
  };
  return [photo, change];
}
