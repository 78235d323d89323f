import type { ReactNode } from "react";
import type { PartProps } from "./form.ts";
import { Group } from "./Group.tsx";
import { Leaf } from "./Leaf.tsx";
import { List } from "./List.tsx";
import { isGroup, isList } from "./shape.ts";
import "./forms.css";

export function Part(props: PartProps): ReactNode {
  if (isGroup(props.schema)) return <Group {...props} />;
  return isList(props.schema) ? <List {...props} /> : <Leaf {...props} />;
}
