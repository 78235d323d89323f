import type { ReactNode } from "react";
import { isSectionList } from "../sections/kinds.ts";
import { SectionList } from "../sections/SectionList.tsx";
import type { PartProps } from "./form.ts";
import { Group } from "./Group.tsx";
import { Leaf } from "./Leaf.tsx";
import { List } from "./List.tsx";
import { Phrases } from "./Phrases.tsx";
import { isGroup, isList, isPhrasebook } from "./shape.ts";
import "./forms.css";

export function Part(props: PartProps): ReactNode {
  if (isPhrasebook(props.schema)) return <Phrases {...props} />;
  if (isSectionList(props.schema)) return <SectionList {...props} />;
  if (isGroup(props.schema)) return <Group {...props} />;
  return isList(props.schema) ? <List {...props} /> : <Leaf {...props} />;
}
