// The boxes that stand beside a page's main text.

import type { ReactNode } from "react";
import { joined } from "../rules/words.ts";
import { useScreen, useWords } from "../screen.ts";
import { Ask } from "./Ask.tsx";
import { CallButton } from "./Buttons.tsx";
import { Linked } from "./Linked.tsx";

export function CallBox({
  title,
  text,
  children,
}: {
  title: string;
  text: string | null;
  children?: ReactNode;
}): ReactNode {
  return (
    <section className="box night stack">
      <h2>{title}</h2>
      {text && (
        <p>
          <Linked text={text} />
        </p>
      )}
      {children}
      <CallButton />
    </section>
  );
}

export function Box({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="box stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function QuoteBox(): ReactNode {
  const { quote = {}, branch } = useScreen().page;
  const say = useWords();
  return (
    <Box title={say("quote.title")}>
      <p>{joined(say("quote.what_to_send"), say("quote.promise"))}</p>
      <Ask about={quote} branch={branch} />
    </Box>
  );
}
