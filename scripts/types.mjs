// `npm run types`: writes ui/generated.ts from the Rust source.

import { run } from "./tools.mjs";

run(["cargo", "test", "--lib", "typescript"], { UPDATE_TYPES: "1" });
