import type { Loader } from "../../server/loader.ts";

/** It has no page of its own. Any loader that finds nothing leads to one of `screens.ts`. */
export const loader: Loader = { list: () => [], load: () => null };
