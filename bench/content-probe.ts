// A server entry that answers every address with what Rust gave it, so that Node can render from the same.

import { hostFor } from "../ui/server/host.ts";
import { createRenderer } from "../ui/server/renderer.tsx";

export const { start, manifest, render, abandon } = hostFor((...inputs) => ({
  ...createRenderer(...inputs),
  data: () => JSON.stringify(inputs[0]),
}));
