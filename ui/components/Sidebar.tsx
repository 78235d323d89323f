// The boxes that stand beside a page's main text.

import type { ReactNode } from "react";
import { useScreen } from "../screen.ts";
import { Ask, WHAT_TO_SEND } from "./Ask.tsx";
import { BranchDetails } from "./BranchDetails.tsx";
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
  return (
    <Box title="Not urgent?">
      <p>{`${WHAT_TO_SEND} We will give you a price.`}</p>
      <Ask enquiry={quote} branch={branch} />
    </Box>
  );
}

export function BranchBox(): ReactNode {
  const { branch } = useScreen().page;
  return (
    branch && (
      <Box title={`Our ${branch.name} branch`}>
        <BranchDetails branch={branch} />
      </Box>
    )
  );
}
