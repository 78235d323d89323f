import type { ReactNode } from "react";
import type { Branch, Phrase } from "../generated.ts";
import { withQuery } from "../rules/query.ts";
import { usePhone, useScreen, useWords } from "../screen.ts";
import { useStatus } from "../use-now.ts";
import { Icon } from "./Icon.tsx";
import { Charge } from "./PhoneLink.tsx";

interface CallProps {
  label?: Phrase;
  /** A branch that is not the page's own. The button names it, since the header shows another number. */
  branch?: Pick<Branch, "name" | "phone">;
}

/** It dials the firm's number or the page's branch, and shows the number for those who must dial it by hand. */
export function CallButton({ label = "everywhere.call", branch }: CallProps): ReactNode {
  const own = usePhone();
  const phone = branch?.phone ?? own;
  const words = useWords()(useStatus().isClosed ? "everywhere.call_when_closed" : label);
  return (
    <a className="button call" href={`tel:${phone.international}`}>
      <Icon name="phone" />
      <span>
        {branch ? `${branch.name} branch ` : `${words} `}
        <b>{phone.display}</b>
        <Charge phone={phone} />
      </span>
    </a>
  );
}

export function QuoteButton(): ReactNode {
  const { quote } = useScreen().page;
  return (
    <a className="button" href={withQuery("/contact", quote?.query ?? {})}>
      {useWords()("everywhere.quote")}
    </a>
  );
}

export function CallAndQuote(): ReactNode {
  return (
    <p className="actions">
      <CallButton />
      <QuoteButton />
    </p>
  );
}

export function MoreLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <a className="more" href={href}>
      {children}
      <Icon name="next" />
    </a>
  );
}
