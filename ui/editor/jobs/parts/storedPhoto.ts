// A phone does not save a photo that a web page took, so this copy may be the only one until it is sent.

import { useEffect, useState } from "react";

/** Safari cannot always store a Blob. */
type Stored = { name: string; type: string; bytes: ArrayBuffer };

function answer<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function withStore<T>(act: (store: IDBObjectStore) => IDBRequest<T>): Promise<T> {
  const opening = indexedDB.open("jobs");
  opening.onupgradeneeded = () => opening.result.createObjectStore("photo");
  const database = await answer(opening);
  return answer(act(database.transaction("photo", "readwrite").objectStore("photo"))).finally(() => database.close());
}

async function save(file: File | undefined): Promise<void> {
  const stored = file && { name: file.name, type: file.type, bytes: await file.arrayBuffer() };
  await withStore((store) => store.put(stored, "waiting"));
}

export function useStoredPhoto(): [File | undefined, (file: File | undefined) => void] {
  const [photo, setPhoto] = useState<File>();
  useEffect(() => {
    withStore<Stored | undefined>((store) => store.get("waiting")).then((stored) => {
      if (stored) setPhoto((chosen) => chosen ?? new File([stored.bytes], stored.name, { type: stored.type }));
    }, console.warn);
  }, []);
  const change = (file: File | undefined): void => {
    setPhoto(file);
    save(file).catch(console.warn);
  };
  return [photo, change];
}
