// Builds the app bundle. Plain JavaScript, so that Node runs it with only esbuild installed.

import { mkdir, readdir, rename, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { refuseNewerFunctions, TARGET } from "./browsers.mjs";
import { leanRouter, routeLoaders, searchChunk, sharedChunk } from "./plugins.mjs";
import { buildStyles } from "./styles.mjs";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const STAND_INS = "./ui/server/node-stand-ins.ts";

/** How `ui/` is compiled, here and for the benchmark's Node server. */
export const APP_OPTIONS = /** @satisfies {import("esbuild").BuildOptions} */ ({
  jsx: "automatic",
  target: TARGET,
  // esbuild would leave such a pattern to fail in the browser.
  logOverride: { "unsupported-regexp": "error" },
  loader: { ".svg": "text", ".css": "empty" },
  plugins: [routeLoaders, sharedChunk, leanRouter],
});

/**
 * @typedef {object} Options
 * @property {string} out The folder to write. It is the bundle's alone.
 * @property {boolean} [development] Use development React, which reports hydration mismatches.
 * @property {boolean} [reload] Make pages reload when the server's site changes.
 * @property {string} [serverEntry] A stand-in for `ui/entry.server.ts`.
 */

/** @param {Options} options */
export async function bundle({ out, development = false, reload = false, serverEntry = "ui/entry.server.ts" }) {
  const common = /** @satisfies {import("esbuild").BuildOptions} */ ({
    absWorkingDir: ROOT,
    // Nothing is written here. It makes source maps name files from the project's root.
    outdir: ".",
    write: false,
    bundle: true,
    minify: !development,
    entryNames: "[name]-[hash]",
    assetNames: "[name]-[hash]",
    legalComments: "linked",
    logLevel: "silent",
  });
  // Built apart, since splitting would cut what it shares with the app into one more file for every first page.
  const search = await build({
    ...common,
    ...APP_OPTIONS,
    entryPoints: { search: "ui/rules/search/index.ts" },
    format: "esm",
    metafile: true,
    sourcemap: "external",
    sourcesContent: false,
  });
  const searchName = Object.keys(search.metafile.outputs).find((name) => name.endsWith(".js")) ?? "";
  const [app, standalone] = await Promise.all([
    build({
      ...common,
      entryPoints: {
        server: serverEntry,
        client: "ui/entry.client.tsx",
        ...(reload && { reload: "ui/browser/reload.ts" }),
      },
      // What both entries import becomes chunks, which V8 and browsers share.
      splitting: true,
      chunkNames: "[name]-[hash]",
      format: "esm",
      metafile: true,
      ...APP_OPTIONS,
      plugins: [...APP_OPTIONS.plugins, searchChunk(searchName)],
      sourcemap: "external",
      sourcesContent: false,
      define: {
        "process.env.NODE_ENV": JSON.stringify(development ? "development" : "production"),
        SEARCH_CHUNK: JSON.stringify(`/assets/${searchName}`),
      },
      // React's Bun build streams plain strings, with no encoding step.
      alias: {
        "react-dom/server": "react-dom/server.bun",
        crypto: STAND_INS,
        stream: STAND_INS,
        util: STAND_INS,
      },
    }),
    build({
      ...common,
      target: TARGET,
      entryPoints: { globals: "ui/server/globals.ts", counter: "ui/browser/counter.ts" },
    }),
  ]);
  const styles = await buildStyles({ ...common, target: TARGET }, app.metafile.inputs);
  const outputs = [...app.outputFiles, ...search.outputFiles, ...standalone.outputFiles, ...styles.fonts];
  const files = new Map(outputs.map((file) => [basename(file.path), file.contents]));
  const index = { ...scriptsOf([...files.keys()], app.metafile), ...styles.index };

  const built = { ...app.metafile.outputs, ...search.metafile.outputs };
  const sources = index.public.flatMap((name) => Object.keys(built[name]?.inputs ?? {}));
  if (index.public.some((name) => built[name]?.imports.some(({ path }) => path.endsWith(searchName))))
    throw new Error("Browser code imports the search chunk, so every page would load it. Use useRankedResults.");
  const leaked = sources.find((source) => /\.server\.ts$|^ui\/server\//.test(source));
  if (leaked) throw new Error(`${leaked} is for the server only, and browser code imports it.`);
  if (!development)
    refuseNewerFunctions(sources.filter((source) => /^ui\/.*\.tsx?$/.test(source)).map((source) => join(ROOT, source)));
  await replaceFolder(out, files, JSON.stringify(index));
}

/**
 * @param {string[]} names
 * @param {import("esbuild").Metafile} metafile
 * @returns {Omit<import("../generated.ts").BundleIndex, "firstStyles" | "stylesheet" | "styles" | "themes">}
 */
function scriptsOf(names, { outputs }) {
  const script = (/** @type {string} */ stem) =>
    names.find((name) => name.startsWith(`${stem}-`) && name.endsWith(".js"));
  const [globals, server, client, reload] = ["globals", "server", "client", "reload"].map(script);
  const scripts = Object.entries(outputs).filter(([name]) => name.endsWith(".js"));
  const app = scripts.find(([, { inputs }]) => "ui/App.tsx" in inputs)?.[0];
  /** @type {(name: string) => string[]} */
  const withImports = (name) => [
    name,
    ...(outputs[name]?.imports ?? []).flatMap(({ kind, path }) =>
      kind === "import-statement" ? withImports(path) : [],
    ),
  ];
  /** @type {Record<string, string[]>} */
  const chunks = {};
  for (const [name, { entryPoint = "" }] of scripts) {
    const view = /^ui\/(\w+\/[\w-]+)\//.exec(entryPoint)?.[1];
    if (view) chunks[view] = [...new Set([...withImports(name), ...withImports(client ?? "").slice(1)])];
  }
  const counter = script("counter");
  if (!(globals && server && client && app && counter)) throw new Error(`A file is missing from: ${names.join(", ")}`);
  const isPublic = (/** @type {string} */ name) =>
    [client, app, script("search"), counter, reload, ...withImports(client), ...Object.values(chunks).flat()].includes(
      name.replace(/\.LEGAL\.txt$/, ""),
    );
  return {
    globals,
    server,
    client,
    app,
    chunks,
    counter,
    reload: reload ?? null,
    public: names.filter(isPublic),
  };
}

/**
 * The index changes in one step, so that a watching server never loads half a bundle.
 * @param {string} out
 * @param {Map<string, Uint8Array>} files
 * @param {string} indexJson
 */
async function replaceFolder(out, files, indexJson) {
  await mkdir(out, { recursive: true });
  for (const [name, contents] of files) await writeFile(join(out, name), contents);
  await writeFile(join(out, "bundle.tmp"), indexJson);
  await rename(join(out, "bundle.tmp"), join(out, "bundle.json"));
  const stale = (await readdir(out)).filter((name) => /-[A-Z0-9]{8}\./.test(name) && !files.has(name));
  for (const name of stale) await rm(join(out, name));
}
