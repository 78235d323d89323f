// What screens ask of the server, apart from the documents that the store saves for them.

import { UPLOAD_LIMITS_MB } from "./generated.ts";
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

/** The size is checked here too, as a browser that is refused while it sends sees only a lost connection. */
export async function upload<T>(kind: keyof typeof UPLOAD_LIMITS_MB, path: string, file: File): Promise<T> {
  const limit = UPLOAD_LIMITS_MB[kind];
  if (file.size > limit * 1e6) throw new Error(`“${file.name}” is over the limit of ${limit} MB. Send a smaller file.`);
  return post(path, file);
}
