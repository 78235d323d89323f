// The store, as screens use it.

import { useEffect, useMemo } from "react";
import { post } from "../api.ts";
import type { Fields, Json, Kind, Overview, Problem } from "../generated.ts";
import type { Path } from "../paths.ts";
import type { Schema } from "../schema.ts";
import { edit, watch } from "./documents.ts";
import { useStore } from "./state.ts";

export interface Editable {
  kind: Kind;
  value: Fields;
  problems: Problem[];
  /** Shows at once, and is saved after a short pause. `undefined` removes. */
  set(path: Path, json: Json | undefined): void;
}

function loaded<T>(value: T | undefined): T {
  if (!value) throw new Error("A screen was drawn before the editor had loaded.");
  return value;
}

export function useOverview(): Overview {
  return loaded(useStore((state) => state.overview));
}

export function useSchemas(): Record<Kind, Schema> {
  return loaded(useStore((state) => state.schemas));
}

/** `undefined` while it loads. */
export function useDocument(file: string): Editable | undefined {
  useEffect(() => watch(file), [file]);
  const kind = useStore((state) => state.documents[file]?.base.kind);
  const value = useStore((state) => state.documents[file]?.value);
  const { problems } = useOverview();
  return useMemo((): Editable | undefined => {
    if (!kind || !value) return undefined;
    const own = problems.filter((problem) => problem.file === file);
    return { kind, value, problems: own, set: (path, json) => edit(file, path, json) };
  }, [file, kind, value, problems]);
}

/** Answers with the new file. */
export async function createDocument(kind: Kind, title: string, value: Fields): Promise<string> {
  return (await post("create", { kind, title, value })).file;
}
