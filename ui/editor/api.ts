// What screens ask the server to do, apart from the documents that the store saves for them.

import { UPLOAD_LIMITS_MB } from "./generated.ts";
import { flush, refresh } from "./store/documents.ts";
import { type Address, type Answer, type Request, request } from "./store/request.ts";

/** Edits are sent first, so that the server acts on what the owner sees. */
async function inStep<T>(act: () => Promise<T>): Promise<T> {
  await flush();
  return act().finally(refresh);
}

export function post<A extends Address<"post">>(address: A, body: Request<"post", A>): Promise<Answer<"post", A>> {
  return inStep(() => request("post", address, body));
}

/** The size is checked here too, as a browser that is refused while it sends sees only a lost connection. */
export async function upload<A extends Address<"upload">>(
  address: A,
  query: Request<"upload", A>,
  file: File,
): Promise<Answer<"upload", A>> {
  const sent: Request<"upload", Address<"upload">> = query;
  const limit = UPLOAD_LIMITS_MB["to" in sent ? sent.to : "import"];
  if (file.size > limit * 1e6) throw new Error(`“${file.name}” is over the limit of ${limit} MB. Send a smaller file.`);
  return inStep(() => request("upload", address, query, { file }));
}
