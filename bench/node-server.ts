// The same app on Node, written as a careful Node developer would: stock React, `node:http`, no framework.
// node node-server.js PORT INPUTS.json

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { renderToPipeableStream } from "react-dom/server";
import { createRenderer } from "../ui/server/renderer.tsx";

const [port, inputsFile = ""] = process.argv.slice(2);
const { content, index, version, headers } = JSON.parse(readFileSync(inputsFile, "utf8"));
const renderer = createRenderer(content, index, version);

createServer((request, response) => {
  const { status, opening, body, closing } = renderer.document(request.url ?? "/", {});
  const stream = renderToPipeableStream(body, {
    onShellReady() {
      response.writeHead(status, headers).write(opening);
      // React ends the response itself. This adds the closing tags without the cost of a second stream.
      const end = response.end.bind(response);
      response.end = () => end(closing);
      stream.pipe(response);
    },
  });
}).listen(Number(port), "127.0.0.1");
