// React is CommonJS, so esbuild gives each file that imports it a fresh object of getters.
// Read once here, the functions behind every JSX tag are plain constants.

import runtime from "react/jsx-runtime";

export const { Fragment, jsx, jsxs } = runtime;
