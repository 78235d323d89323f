/**
 * Which firm this tab was opened for, where a host has many. A name can pass to another firm, so what this device
 * stores and sends is marked with it. `src/editor/gate.rs` sets the cookie.
 */
export const FIRM = /(?:^|; )editor-firm=([\w-]+)/.exec(globalThis.document?.cookie ?? "")?.[1] ?? "";
