import type { ReactNode } from "react";
import type { Phone } from "../generated.ts";
import { withQuery } from "../rules/query.ts";
import { usePhone, useScreen } from "../screen.ts";
import { useStatus } from "../use-now.ts";
import { Icon } from "./Icon.tsx";
import { Charge } from "./PhoneLink.tsx";

/** It dials the emergency line or the page's branch, and shows the number for those who must dial it by hand. */
export function CallButton({ label, phone: given }: { label?: string; phone?: Phone }): ReactNode {
  const own = usePhone();
  const phone = given ?? own;
  const { closed } = useStatus();
  return (
    <a className="button call" href={`tel:${phone.international}`}>
      <Icon name="phone" />
      <span>
        {closed ? "Call " : `${label ?? "Call Now"} `}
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
      Get a Quote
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
