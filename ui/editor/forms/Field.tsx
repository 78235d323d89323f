import type { ReactNode } from "react";
import { getAt, type Path } from "../paths.ts";
import { schemaAt } from "../schema.ts";
import { useDocument, useSchemas } from "../store/index.ts";
import { makeForm } from "./form.ts";
import { Part } from "./Part.tsx";
import { isRequired } from "./shape.ts";

interface Props {
  file: string;
  path: Path;
  label?: string;
  hint?: string | undefined;
}

/** Any part of a document, drawn from its schema, with its problems. */
export function Field({ file, path, label, hint }: Props): ReactNode {
  const document = useDocument(file);
  const schemas = useSchemas();
  const root = document && schemas[document.kind];
  const schema = root && schemaAt(root, path);
  if (!document || !root || !schema) return null;
  return (
    <Part
      form={{ ...makeForm(root, document.value, document.problems, document.set), file }}
      schema={schema}
      path={path}
      value={getAt(document.value, path)}
      label={label ?? schema.title ?? ""}
      hint={hint ?? schema.description}
      required={isRequired(schemaAt(root, path.slice(0, -1)), path.at(-1))}
    />
  );
}
