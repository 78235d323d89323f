import type { ReactNode } from "react";
import { Prose } from "./Markup.tsx";
import { Block } from "./Section.tsx";

/** The owner's words on a city or suburb, if there are any. */
export function AboutPlace({ name, aboutHtml }: { name: string; aboutHtml: string | null }): ReactNode {
  if (!aboutHtml) return null;
  return (
    <Block title={`Doors and locks in ${name}`}>
      <Prose html={aboutHtml} />
    </Block>
  );
}
