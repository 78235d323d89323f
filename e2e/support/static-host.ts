// The plainest of file servers: folder indexes and 404.html, with no knowledge of the site.

import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { BINARY, emptyFolder, execute, type Server } from "./binary.ts";

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
};

export async function serveExport(): Promise<Server> {
  const folder = emptyFolder();
  await execute(BINARY, ["export", "--out", folder]);

  const server = createServer((request, response) => {
    const { pathname, search } = new URL(request.url ?? "/", "http://localhost");
    const file = join(folder, pathname, pathname.endsWith("/") ? "index.html" : "");
    const found = statSync(file, { throwIfNoEntry: false });
    if (found?.isDirectory()) return response.writeHead(301, { location: `${pathname}/${search}` }).end();
    const sent = found ? file : join(folder, "404.html");
    response.writeHead(found ? 200 : 404, { "content-type": TYPES[extname(sent)] ?? "application/octet-stream" });
    return response.end(readFileSync(sent));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async stop() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
