export interface Fault {
  /** The page that has the fault. */
  path: string;
  kind:
    | "page"
    | "console"
    | "hydration"
    | "call link"
    | "sideways"
    | "link"
    | "fragment"
    | "image"
    | "axe"
    | "contrast";
  detail: string;
}

/** Why something failed, in one line. `fetch` keeps its reason in `cause`, and Playwright appends a log. */
export function reason(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.cause ? reason(error.cause) : error.message.split("\n")[0] || ("code" in error ? `${error.code}` : "");
}
