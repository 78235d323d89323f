import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { onPath, ROOT, run } from "../scripts/tools.mjs";
import { APP_OPTIONS, bundle } from "../ui/build/bundle.mjs";
import { type Answer, CITY_PAGE, download, type Server, start, startSite } from "./servers.ts";

const SET_BY_NODE = ["connection", "date", "transfer-encoding"];

function node26(): string {
  const cache = join(homedir(), ".cache/locksmith-site");
  const candidates = [
    process.env.NODE26,
    process.execPath,
    join(cache, "node26/bin/node"),
    join(cache, "bench/bin/node"),
  ];
  const is26 = (path?: string): boolean =>
    !!path && existsSync(path) && execFileSync(path, ["-v"]).toString().startsWith("v26.");
  if (!candidates.some(is26) && onPath("micromamba")) {
    run(["micromamba", "create", "--yes", "--prefix", join(cache, "bench"), "--channel", "conda-forge", "nodejs=26"]);
  }
  const found = candidates.find(is26);
  if (!found) throw new Error("This needs Node.js 26: set NODE26 to its path, or install micromamba.");
  return found;
}

/** The content, bundle index and version that made `page`. */
async function inputsOf(folder: string, page: Answer): Promise<object> {
  await bundle({ out: join(folder, "probe"), serverEntry: "bench/content-probe.ts" });
  await bundle({ out: join(folder, "app") });
  const probe = await startSite("--bundle", join(folder, "probe"));
  const content: unknown = JSON.parse((await download(probe.url)).body.toString());
  await probe.stop();
  return {
    content,
    index: JSON.parse(readFileSync(join(folder, "app/bundle.json"), "utf8")),
    version: /"version":"(\w+)"/.exec(page.body.toString())?.[1],
    headers: Object.fromEntries(Object.entries(page.headers).filter(([name]) => !SET_BY_NODE.includes(name))),
  };
}

/** Node 26 rendering the same app. It refuses to race unless its page is `page`, byte for byte. */
export async function startNode(folder: string, page: Answer): Promise<Server> {
  const [node, script, inputs] = [node26(), join(folder, "node-server.mjs"), join(folder, "inputs.json")];
  writeFileSync(inputs, JSON.stringify(await inputsOf(folder, page)));
  await build({
    absWorkingDir: ROOT,
    entryPoints: ["bench/node-server.ts"],
    outfile: script,
    bundle: true,
    minify: true,
    platform: "node",
    format: "esm",
    // React's server build requires Node's own modules.
    banner: { js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);' },
    ...APP_OPTIONS,
    define: { "process.env.NODE_ENV": '"production"', SEARCH_CHUNK: '""' },
  });
  const server = await start((port) => [node, script, String(port), inputs]);
  if (!(await download(server.url + CITY_PAGE)).body.equals(page.body))
    throw new Error("Node's HTML differs from ours.");
  return server;
}
