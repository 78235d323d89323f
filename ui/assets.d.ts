// What ui/build/bundle.mjs lets the app import, besides scripts.

declare module "*.svg" {
  const markup: string;
  export default markup;
}

declare module "*.css";

/** The `loader` of each `routes/<id>/loader.server.ts`, by id. */
declare module "routes:loaders" {
  const loaders: Record<string, import("./server/loader.ts").Loader>;
  export default loaders;
}

/** The address of the search chunk, which the build fills in. */
declare const SEARCH_CHUNK: string;
