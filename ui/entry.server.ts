// What Rust calls. See src/render/isolate.rs.

import { hostFor } from "./server/host.ts";
import { createRenderer } from "./server/renderer.tsx";

export const { start, manifest, render, abandon } = hostFor(createRenderer);
