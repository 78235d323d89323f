import type { Json } from "./generated.ts";
import type { Path } from "./paths.ts";

/** The part of JSON Schema that the server sends, with everything inlined. */
export interface Schema {
  type?: "object" | "array" | "string" | "number" | "integer" | "boolean";
  title?: string;
  description?: string;
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  oneOf?: { const: Json; title: string; description?: string }[];
  default?: Json;
  minimum?: number;
  maximum?: number;
  "x-widget"?: string;
  "x-choices"?: string;
  "x-more"?: boolean;
  "x-hidden"?: boolean;
  /** The only kinds of section that have this field, or the only ones that lack it. */
  "x-for"?: string[];
  "x-not-for"?: string[];
  /** One of the catalogue's. `given` names the facts that its page fills in. */
  "x-phrase"?: { given: string[] };
}

export function schemaAt(schema: Schema | undefined, [step, ...rest]: Path): Schema | undefined {
  if (step === undefined) return schema;
  return schemaAt(typeof step === "number" ? schema?.items : schema?.properties?.[step], rest);
}
