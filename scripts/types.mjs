// `npm run types`: writes ui/content.ts from the Rust content types.

import { run } from "./tools.mjs";

run(["cargo", "test", "--lib", "typescript"], { UPDATE_TYPES: "1" });
