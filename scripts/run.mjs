// Runs a TypeScript file, after installing the packages that it needs.

import { spawnSync } from "node:child_process";
import { needPackages } from "./tools.mjs";

needPackages();
const { status } = spawnSync(process.execPath, ["--import", "tsx", ...process.argv.slice(2)], { stdio: "inherit" });
process.exit(status ?? 1);
