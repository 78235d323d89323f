import type { ReactNode } from "react";
import type { LinkTo } from "../page.ts";
import { joined } from "../rules/words.ts";
import { CallAndQuote, MoreLink } from "./Buttons.tsx";

interface Props {
  id?: string;
  title: string;
  more?: LinkTo;
  isTinted?: boolean;
  className?: string;
  children: ReactNode;
}

/** A full-width band of a page. */
export function Section({ id, title, more, isTinted, className, children }: Props): ReactNode {
  return (
    <section id={id} className={joined("section", isTinted && "tinted", className)}>
      <div className="wrap headed">
        <div className="section-head">
          <h2>{title}</h2>
          {more && <MoreLink href={more.href}>{more.name}</MoreLink>}
        </div>
        <div>{children}</div>
      </div>
    </section>
  );
}

/** A heading and its content, within a column. */
export function Block({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="block">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Closing({ title, text, children }: { title: string; text?: string; children?: ReactNode }): ReactNode {
  return (
    <section className="section">
      <div className="wrap">
        <div className="closing night stack">
          <h2>{title}</h2>
          {text && <p className="lead">{text}</p>}
          {children ?? <CallAndQuote />}
        </div>
      </div>
    </section>
  );
}
