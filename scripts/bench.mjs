// Runs a benchmark in bench/, after installing the packages that it needs.

import { needPackages, run } from "./tools.mjs";

const [name, ...args] = process.argv.slice(2);
needPackages();
run(["node", "--import", "tsx", `bench/${name}.ts`, ...args]);
