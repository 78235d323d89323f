import type { ReactNode } from "react";
import type { Attributes } from "../forms/inputs.tsx";

interface Props {
  kind: "line" | "paragraph" | "markdown";
  value: string;
  onChange(value: string): void;
  attributes: Attributes;
}

export function Prose({ kind, value, onChange, attributes }: Props): ReactNode {
  return (
    <textarea
      {...attributes}
      rows={kind === "line" ? 2 : 6}
      value={value}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}
