import type { ReactNode } from "react";
import { useFirm } from "../screen.ts";
import { Icon } from "./Icon.tsx";

/** Every call button dials the emergency line, and shows the number for those who must dial it by hand. */
export function CallButton({ label = "Call Now" }: { label?: string }): ReactNode {
  const { phone } = useFirm();
  return (
    <a className="button call" href={`tel:${phone.international}`}>
      <Icon name="phone" />
      <span>
        {`${label} `}
        <b>{phone.display}</b>
      </span>
    </a>
  );
}

export function QuoteButton(): ReactNode {
  return (
    <a className="button" href="/contact">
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
