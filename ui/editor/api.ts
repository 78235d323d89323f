// What screens ask of the server, apart from the documents that the store saves for them.

import { flush, refresh } from "./store/documents.ts";
import { request } from "./store/request.ts";

export { API, Refused } from "./store/request.ts";

export function get<T>(path: string): Promise<T> {
  return request("GET", path);
}

/** Edits are sent first, so that the server acts on what the owner sees. */
export async function post<T>(path: string, body: object = {}): Promise<T> {
  await flush();
  try {
    return await request<T>("POST", path, body);
  } finally {
    await refresh();
  }
}

export function upload<T>(path: string, file: Blob): Promise<T> {
  return post(path, file);
}
