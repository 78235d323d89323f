// Asking for an address as it came, with no decoding and no following of redirects.

import { once } from "node:events";
import http, { type IncomingHttpHeaders } from "node:http";
import https from "node:https";
import { buffer } from "node:stream/consumers";
import type { TLSSocket } from "node:tls";
import type { Authority } from "./authority.ts";

export interface Answer {
  status: number;
  headers: IncomingHttpHeaders;
  body: Buffer;
  /** Of the certificate, over HTTPS. */
  serial?: string;
}

export interface Asking {
  ip?: string;
  method?: string;
  headers?: Record<string, string>;
  body?: string | Buffer;
  /** Uses a connection of its own. */
  afresh?: boolean;
}

/** Every name is on loopback. A certificate must come from `authority`, and be for that name. */
export async function ask(authority: Authority, address: string, asking: Asking = {}): Promise<Answer> {
  const url = new URL(address);
  const isSecure = url.protocol === "https:";
  const request = (isSecure ? https : http).request({
    method: asking.method,
    host: asking.ip ?? "127.0.0.1",
    port: url.port || (isSecure ? authority.httpsPort : authority.httpPort),
    path: url.pathname + url.search,
    headers: { host: url.host, ...asking.headers },
    ca: authority.root,
    ...(asking.afresh && { agent: false }),
  });
  const [response] = await once(request.end(asking.body), "response");
  const serial = (response.socket as TLSSocket).getPeerCertificate?.().serialNumber;
  return { status: response.statusCode, headers: response.headers, body: await buffer(response), serial };
}
