// Builds the app bundle. Plain JavaScript, so that Node runs it with only esbuild installed.

import { mkdir, readdir, rename, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const STAND_INS = "./ui/server/node-stand-ins.ts";

/** How `ui/` is compiled, here and for the benchmark's Node server. */
export const APP_OPTIONS = /** @satisfies {import("esbuild").BuildOptions} */ ({
  jsx: "automatic",
  jsxImportSource: "site",
  alias: { "site/jsx-runtime": "./ui/build/jsx-runtime.mjs" },
  loader: { ".svg": "text" },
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
    legalComments: "eof",
    logLevel: "silent",
  });
  const [app, standalone, styles] = await Promise.all([
    build({
      ...common,
      entryPoints: {
        server: serverEntry,
        client: "ui/entry.client.tsx",
        ...(reload && { reload: "ui/browser/reload.ts" }),
      },
      // What both entries import becomes one chunk, which V8 and browsers share.
      splitting: true,
      chunkNames: "app-[hash]",
      format: "esm",
      target: "es2022",
      ...APP_OPTIONS,
      // Chrome then compiles while it downloads, off the main thread, which halves the work of hydrating.
      banner: { js: "//# allFunctionsCalledOnLoad" },
      sourcemap: "external",
      sourcesContent: false,
      define: { "process.env.NODE_ENV": JSON.stringify(development ? "development" : "production") },
      // React's Bun build streams plain strings, with no encoding step.
      alias: {
        ...APP_OPTIONS.alias,
        "react-dom/server": "react-dom/server.bun",
        crypto: STAND_INS,
        stream: STAND_INS,
        util: STAND_INS,
      },
    }),
    build({ ...common, entryPoints: { globals: "ui/server/globals.ts", start: "ui/browser/start.ts" } }),
    build({
      ...common,
      entryPoints: { styles: "ui/styles/index.css" },
      target: ["chrome100", "firefox100", "safari15"],
      loader: { ".woff2": "file" },
      publicPath: "/assets",
    }),
  ]);
  const outputs = [app, standalone, styles].flatMap((result) => result.outputFiles);
  const files = new Map(outputs.map((file) => [basename(file.path), file.contents]));
  const stylesheet = outputs.find((file) => file.path.endsWith(".css"))?.text.trim() ?? "";
  await replaceFolder(out, files, JSON.stringify(index([...files.keys()], stylesheet)));
}

/**
 * @param {string[]} names
 * @param {string} stylesheet
 * @returns {import("../generated.ts").BundleIndex}
 */
function index(names, stylesheet) {
  const script = (/** @type {string} */ stem) =>
    names.find((name) => name.startsWith(`${stem}-`) && name.endsWith(".js"));
  const [globals, server, start, client, app, reload] = ["globals", "server", "start", "client", "app", "reload"].map(
    script,
  );
  const font = names.find((name) => name.endsWith(".woff2"));
  if (!(globals && server && start && client && app && font))
    throw new Error(`A file is missing from: ${names.join(", ")}`);
  const isPublic = (/** @type {string} */ name) => [start, client, app, reload, font].includes(name);
  return {
    globals,
    server,
    client,
    app,
    font,
    reload: reload ?? null,
    public: names.filter(isPublic),
    stylesheet,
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
