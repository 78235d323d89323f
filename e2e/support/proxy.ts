// A proxy that changes what a site sends.

import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import type { Server } from "./binary.ts";

export interface Reply {
  status?: number;
  headers?: Record<string, string>;
  body?: string | Buffer;
}

/** These describe the body as it first came, which `fetch` has decoded and a test may change. */
const OUTDATED = /^(content-(encoding|length)|transfer-encoding|etag)$/;

export async function listen(answer: RequestListener, host = "127.0.0.1", port = 0): Promise<Server> {
  const server = createServer(answer);
  await once(server.listen(port, host), "listening");
  return {
    url: `http://${host}:${(server.address() as AddressInfo).port}`,
    async stop() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

/** `answer` is given each address, and a way to ask the real site for that or any other. */
export function startProxy(
  site: string,
  answer: (path: string, forward: (path: string) => Promise<Required<Reply>>) => Reply | Promise<Reply>,
): Promise<Server> {
  async function forward(path: string): Promise<Required<Reply>> {
    const response = await fetch(site + path, { redirect: "manual" });
    const headers = Object.fromEntries([...response.headers].filter(([name]) => !OUTDATED.test(name)));
    return { status: response.status, headers, body: Buffer.from(await response.arrayBuffer()) };
  }
  return listen(async (request, response) => {
    const { status = 200, headers, body } = await answer(request.url ?? "/", forward);
    response.writeHead(status, headers).end(body);
  });
}

export const script = (body: string): Reply => ({ headers: { "content-type": "text/javascript" }, body });
