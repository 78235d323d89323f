// Places inside a document's value.

import { type Fields, type Json, UPLOAD_FOLDERS } from "./generated.ts";

export type Path = (string | number)[];

export function isFields(value: Json | undefined): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** As a problem names it, such as `prices.job[1].amount`. */
export function toField(path: Path): string {
  return path.map((step, at) => (typeof step === "number" ? `[${step}]` : at ? `.${step}` : step)).join("");
}

export function fromField(field: string): Path {
  return Array.from(field.matchAll(/\[(\d+)\]|[^.[\]]+/g), ([name, index]) => (index ? Number(index) : name));
}

export function getAt(value: Json | undefined, [step, ...rest]: Path): Json | undefined {
  if (step === undefined) return value;
  if (typeof step === "number") return Array.isArray(value) ? getAt(value[step], rest) : undefined;
  return isFields(value) ? getAt(value[step], rest) : undefined;
}

/** A copy with `json` at `path`. `undefined` removes the field, or takes the item out of its list. */
export function setAt(value: Fields, path: Path, json: Json | undefined): Fields;
export function setAt(value: Json | undefined, path: Path, json: Json | undefined): Json | undefined;
export function setAt(value: Json | undefined, path: Path, json: Json | undefined): Json | undefined {
  const [step, ...rest] = path;
  if (step === undefined) return json;
  if (json === undefined && getAt(value, path) === undefined) return value;
  const inner = setAt(getAt(value, [step]), rest, json);
  if (typeof step === "number") {
    const items = Array.isArray(value) ? [...value] : [];
    items.splice(step, 1, ...(inner === undefined ? [] : [inner]));
    return items;
  }
  const fields = { ...(isFields(value) ? value : {}), [step]: inner };
  if (inner === undefined) delete fields[step];
  return fields;
}

/** Whether it is a picture or a download. */
export function isUpload(file: string): boolean {
  return Object.values(UPLOAD_FOLDERS).some((folder) => file.startsWith(folder));
}

/** The screen that opens a document at one of its fields. */
export function editLink(file: string, field = ""): string {
  return `/edit?${new URLSearchParams(field ? { file, field } : { file })}`;
}

/** The job that adds a service's page for a town. `town` is a file, and `service` a slug. */
export function localPageLink(known: { town: string } | { service: string }): string {
  return `/jobs/local-page?${new URLSearchParams(known)}`;
}
