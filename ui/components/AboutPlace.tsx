import type { ReactNode } from "react";
import { useWords } from "../screen.ts";
import { Prose } from "./Markup.tsx";
import { Block } from "./Section.tsx";

/** The owner's words on a city or suburb, if there are any. */
export function AboutPlace({ aboutHtml }: { aboutHtml: string | null }): ReactNode {
  const say = useWords();
  if (!aboutHtml) return null;
  return (
    <Block title={say("town.about")}>
      <Prose html={aboutHtml} />
    </Block>
  );
}
