import type { ReactNode } from "react";
import type { LinkTo } from "../page.ts";
import { withQuery } from "../rules/query.ts";
import { usePhone } from "../screen.ts";
import keyhole from "./keyhole.svg";
import { Art } from "./Markup.tsx";
import { PhoneLink } from "./PhoneLink.tsx";
import "./EmptyState.css";

interface Props {
  title: string;
  text?: string;
  action: LinkTo;
  children?: ReactNode;
  /** Below the action. */
  after?: ReactNode;
}

export function EmptyState({ title, text, action, children, after }: Props): ReactNode {
  return (
    <div className="empty stack">
      <Art svg={keyhole} className="empty-art" />
      <h3>{title}</h3>
      {text && <p>{text}</p>}
      {children}
      <a className="button solid" href={action.href}>
        {action.name}
      </a>
      {after}
    </div>
  );
}

/** A search that finds nothing is still a question that the firm can answer. */
export function AskInstead(): ReactNode {
  return (
    <p>
      <a href={withQuery("/contact", { subject: "Ask the Expert" })}>Ask the Expert</a>, or ring{" "}
      <PhoneLink phone={usePhone()} />
    </p>
  );
}
