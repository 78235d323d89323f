// React's server build imports `util`, `crypto` and `stream` as it loads.
// `renderToPipeableStream` uses none of them, and loading needs only this to exist.
export class TextEncoder {}
