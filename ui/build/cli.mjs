// node ui/build/cli.mjs --out DIR [--development] [--server-entry FILE]

import { parseArgs } from "node:util";
import { bundle } from "./bundle.mjs";

const { values } = parseArgs({
  options: { out: { type: "string" }, development: { type: "boolean" }, "server-entry": { type: "string" } },
});

try {
  if (!values.out) throw new Error("--out DIR is required");
  await bundle({ out: values.out, development: values.development, serverEntry: values["server-entry"] });
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
