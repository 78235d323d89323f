// Sorts the CSS by who needs it, so that a page carries only its own.

import { readdir } from "node:fs/promises";
import { basename, join } from "node:path";
import { build } from "esbuild";

/** @typedef {import("esbuild").Metafile["inputs"]} Inputs */

/** Every page can turn into the not-found screen, which `views.ts` imports with the layout. */
const LAYOUT = "ui/App.tsx";
const FIRST = "ui/styles/first.css";
const SECTION = /^ui\/(sections\/[\w-]+)\/\w+\.tsx$/;
const ROUTE = /^ui\/(routes\/[\w-]+)\/\w+Page\.tsx$/;

/**
 * The CSS files that a module's own imports lead to. A section's are its own, and not the page's.
 * @param {Inputs} inputs
 * @param {string} start
 */
function stylesOf(inputs, start) {
  const found = new Set([start]);
  for (const file of found) {
    for (const { path, kind } of inputs[file]?.imports ?? []) {
      if (kind === "import-statement" && path.startsWith("ui/") && !SECTION.test(path)) found.add(path);
    }
  }
  return [...found].filter((file) => file.endsWith(".css"));
}

/**
 * @param {import("esbuild").BuildOptions & { absWorkingDir: string, write: false }} options
 * @param {Inputs} inputs The app's modules.
 * @returns {Promise<{ index: Pick<import("../generated.ts").BundleIndex, "firstStyles" | "stylesheet" | "styles" | "themes">, fonts: import("esbuild").OutputFile[] }>}
 */
export async function buildStyles(options, inputs) {
  const users = Object.keys(inputs).flatMap((file) => {
    const folder = (SECTION.exec(file) ?? ROUTE.exec(file))?.[1];
    return folder ? [{ folder, files: stylesOf(inputs, file) }] : [];
  });
  const layout = stylesOf(inputs, LAYOUT);
  const isFirst = (/** @type {string} */ file) => Number(file.startsWith("ui/styles/"));
  const inOrder = (/** @type {string[]} */ files) => [...new Set(files)].sort().sort((a, b) => isFirst(b) - isFirst(a));
  const others = inOrder(users.flatMap(({ files }) => files)).filter((file) => !layout.includes(file));
  const folders = await readdir(join(options.absWorkingDir, "ui/themes"), { withFileTypes: true });
  const themes = folders
    .filter((it) => it.isDirectory())
    .map(({ name }) => ({ name, first: `ui/themes/${name}/first.css`, file: `ui/themes/${name}/theme.css` }));

  const entryPoints = [FIRST, ...layout, ...others, ...themes.flatMap(({ first, file }) => [first, file])];
  // The CSS goes inline, where addresses are relative to the page.
  const { outputFiles } = await build({
    ...options,
    entryPoints,
    entryNames: "[dir]/[name]",
    outbase: ".",
    publicPath: "/assets",
    loader: { ".woff2": "file" },
  });
  const cssOf = (/** @type {string} */ file) =>
    outputFiles.find(({ path }) => path === join(options.absWorkingDir, file))?.text.trim() ?? "";
  const fonts = outputFiles.filter(({ path }) => path.endsWith(".woff2"));
  const fontIn = (/** @type {string} */ css) =>
    fonts.map(({ path }) => basename(path)).find((name) => css.includes(name)) ?? "";
  return {
    fonts,
    index: {
      firstStyles: cssOf(FIRST),
      stylesheet: inOrder(layout).map(cssOf).join(""),
      styles: others.map((file) => ({
        css: cssOf(file),
        users: users.filter(({ files }) => files.includes(file)).map(({ folder }) => folder),
      })),
      themes: Object.fromEntries(
        themes.map(({ name, first, file }) => [
          name,
          { first: cssOf(first), css: cssOf(file), font: fontIn(cssOf(first)) },
        ]),
      ),
    },
  };
}
