import { readdir, readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";

/**
 * Gathers the routes' loaders for the server. Imported by the route table, they would reach browsers too.
 * @type {import("esbuild").Plugin}
 */
export const routeLoaders = {
  name: "route-loaders",
  setup(builder) {
    builder.onResolve({ filter: /^routes:loaders$/ }, () => ({ path: "loaders", namespace: "routes" }));
    builder.onLoad({ filter: /./, namespace: "routes" }, async () => {
      const resolveDir = fileURLToPath(new URL("../routes", import.meta.url));
      const ids = (await readdir(resolveDir)).filter((id) => !id.startsWith(".")).sort();
      const imports = ids.map((id, at) => `import { loader as loader${at} } from "./${id}/loader.server.ts";`);
      const entries = ids.map((id, at) => `"${id}": loader${at}`);
      return { resolveDir, contents: `${imports.join("")} export default { ${entries.join()} };` };
    });
  },
};

/** Only the blog, the reviews and the list of towns use these, so they get a chunk of their own. */
const FOR_LISTS = ["Pagination.tsx", "PostCards.tsx"];

/**
 * Keeps what pages share in one chunk, by having every entry import all of it. Left alone, esbuild makes a file for
 * each set of pages that use a component, and a page would need about thirty.
 * @type {import("esbuild").Plugin}
 */
export const sharedChunk = {
  name: "shared-chunk",
  setup(builder) {
    builder.onLoad({ filter: /[\\/]ui[\\/](App|routes[\\/].*Page)\.tsx$/ }, async ({ path }) => ({
      contents: `${await readFile(path, "utf8")}import "chunk:shared";`,
      loader: "tsx",
    }));
    builder.onResolve({ filter: /^chunk:shared$/ }, () => ({ path: "shared", namespace: "chunk" }));
    builder.onLoad({ filter: /./, namespace: "chunk" }, async () => {
      const resolveDir = fileURLToPath(new URL("..", import.meta.url));
      const components = (await readdir(`${resolveDir}/components`))
        .filter((name) => name.endsWith(".tsx") && !FOR_LISTS.includes(name))
        .sort();
      const files = [
        "App.tsx",
        "page.ts",
        "routes.ts",
        "rules/paging.ts",
        "head/index.ts",
        ...components.map((name) => `components/${name}`),
      ];
      return { resolveDir, contents: `import "react-dom";${files.map((name) => `import "./${name}";`).join("")}` };
    });
  },
};

/**
 * React Router builds `<Link>`, `<Form>` and the rest as it loads, so esbuild keeps them and all that they use.
 * Marking those calls as pure, and dropping their debugging names and a context for server components, spares each visitor 6 KB of brotli.
 * @type {import("esbuild").Plugin}
 */
export const leanRouter = {
  name: "lean-router",
  setup(builder) {
    // Only the server matches routes. With a copy of its own, browsers get none of that.
    builder.onResolve({ filter: /^react-router|\.mjs$/ }, async ({ path, importer, resolveDir, kind, pluginData }) => {
      if (!(pluginData?.isServers || /[\\/]ui[\\/]server[\\/]/.test(importer))) return undefined;
      return { ...(await builder.resolve(path, { resolveDir, kind })), suffix: "?server" };
    });
    builder.onLoad({ filter: /[\\/]react-router(-dom)?[\\/]dist[\\/].*\.mjs$/ }, async ({ path, suffix }) => ({
      pluginData: { isServers: suffix === "?server" },
      contents: (await readFile(path, "utf8"))
        .replace(/\bReact\d*\.(createContext|forwardRef|memo)\(/g, "/* @__PURE__ */ $&")
        .replace(/^\w+\.(displayName|contextType) = .*;$/gm, ""),
    }));
  },
};

/**
 * Points imports of the search at its own chunk, so that V8 runs the file that browsers load later.
 * @param {string} name
 * @returns {import("esbuild").Plugin}
 */
export function searchChunk(name) {
  return {
    name: "search-chunk",
    setup(builder) {
      builder.onResolve({ filter: /\/search\/index\.ts$/ }, () => ({ path: `./${name}`, external: true }));
    },
  };
}
