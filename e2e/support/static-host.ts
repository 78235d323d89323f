// The plainest of file servers: folder indexes and 404.html, with no knowledge of the site.

import { readFileSync, statSync } from "node:fs";
import { extname, join } from "node:path";
import { BINARY, emptyFolder, execute, type Server } from "./binary.ts";
import { listen } from "./proxy.ts";

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
};

export async function serveExport(flags: string[] = []): Promise<Server> {
  const folder = emptyFolder();
  await execute(BINARY, ["export", "--out", folder, ...flags]);

  return listen((request, response) => {
    const { pathname, search } = new URL(request.url ?? "/", "http://localhost");
    const file = join(folder, pathname, pathname.endsWith("/") ? "index.html" : "");
    const found = statSync(file, { throwIfNoEntry: false });
    if (found?.isDirectory()) return response.writeHead(301, { location: `${pathname}/${search}` }).end();
    const sent = found ? file : join(folder, "404.html");
    response.writeHead(found ? 200 : 404, { "content-type": TYPES[extname(sent)] ?? "application/octet-stream" });
    return response.end(readFileSync(sent));
  });
}
