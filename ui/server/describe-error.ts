/** deno_core has already mapped the stack to its `ui/` lines. */
export function describeError(error: unknown): string {
  return (error instanceof Error && error.stack) || String(error);
}
