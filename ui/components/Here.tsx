import type { ReactNode } from "react";
import type { PageFacts } from "../page.ts";
import { ScreenContext, useScreen } from "../screen.ts";

/** Shows its children with the facts of a town or service that the visitor has named. */
export function Here({ facts, children }: { facts?: PageFacts; children: ReactNode }): ReactNode {
  const screen = useScreen();
  const page = facts ? { ...screen.page, ...facts, words: { ...screen.page.words, ...facts.words } } : screen.page;
  return <ScreenContext value={{ ...screen, page }}>{children}</ScreenContext>;
}
