import type { ReactNode } from "react";
import keyhole from "../art/keyhole.svg";
import type { LinkTo } from "../page.ts";
import { Art } from "./Markup.tsx";
import "./EmptyState.css";

interface Props {
  title: string;
  text?: string;
  action: LinkTo;
  children?: ReactNode;
}

export function EmptyState({ title, text, action, children }: Props): ReactNode {
  return (
    <div className="empty stack">
      <Art svg={keyhole} className="empty-art" />
      <h3>{title}</h3>
      {text && <p>{text}</p>}
      {children}
      <a className="button solid" href={action.href}>
        {action.name}
      </a>
    </div>
  );
}
