// `npm run types`: writes the TypeScript types and the content reference from the Rust source.

import { run } from "./tools.mjs";

run(["cargo", "test", "--lib", "--", "typescript::", "reference::"], { UPDATE_TYPES: "1" });
