// `npm test`: installs what is missing, then runs every check, quickest first.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { need, needChromium, needPackages, ROOT, run } from "./tools.mjs";

needPackages();
const CHROMIUM_PATH = await needChromium();
// For the Nu HTML checker, and for the tests of the files in deploy/.
need("java", "default-jre-headless");
need("nginx", "nginx-light");
need("openssl", "openssl");
if (process.platform === "linux") need("systemd-analyze", "systemd");

const unitTests = readdirSync(join(ROOT, "ui"), { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".test.ts"))
  .map((name) => join("ui", name));

run(["cargo", "fmt", "--check"]);
run(["npx", "biome", "ci", "--error-on-warnings", "."]);
run(["npx", "tsc"]);
run(["node", "--import", "tsx", "--test", ...unitTests]);
run(["cargo", "clippy", "--locked", "--all-targets", "--", "-D", "warnings"]);
// This also builds the binary that Playwright drives.
run(["cargo", "test", "--locked"]);
run(["npx", "playwright", "test"], { CHROMIUM_PATH });
