// The boxes that stand beside a page's main text.

import type { ReactNode } from "react";
import { useScreen } from "../screen.ts";
import { BranchDetails } from "./BranchDetails.tsx";
import { CallButton, QuoteButton } from "./Buttons.tsx";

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
      {text && <p>{text}</p>}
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
  return (
    <Box title="Not urgent?">
      <p>Tell us about the job, and we will give you a price.</p>
      <QuoteButton />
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
