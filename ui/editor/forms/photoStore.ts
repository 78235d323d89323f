// A phone does not save a photo that a web page took, so the copy here may be the only one until it is sent.

import { FIRM } from "../store/firm.ts";

/** Safari cannot always store a Blob. */
export type StoredFile = { name: string; type: string; bytes: ArrayBuffer };

export async function toStored(file: File): Promise<StoredFile> {
  return { name: file.name, type: file.type, bytes: await file.arrayBuffer() };
}

export const toFile = ({ name, type, bytes }: StoredFile): File => new File([bytes], name, { type });

/** It waits for the whole transaction, as a full phone says so only then. */
export function withStore<T>(database: string, act: (store: IDBObjectStore) => IDBRequest<T>): Promise<T> {
  return new Promise<IDBDatabase>((resolve, reject) => {
    const opening = indexedDB.open(FIRM + database);
    opening.onupgradeneeded = () => opening.result.createObjectStore("photo");
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  }).then((opened) =>
    new Promise<T>((resolve, reject) => {
      const transaction = opened.transaction("photo", "readwrite");
      const request = act(transaction.objectStore("photo"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    }).finally(() => opened.close()),
  );
}
