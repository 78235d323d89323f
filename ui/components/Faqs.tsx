import type { ReactNode } from "react";
import type { Faq } from "../generated.ts";
import { Icon } from "./Icon.tsx";
import { Linked } from "./Linked.tsx";
import "./Faqs.css";

/** Sharing a `name` makes the browser keep one item open at a time, with no script. */
export function Faqs({ faqs }: { faqs: Faq[] }): ReactNode {
  return (
    <div className="faqs">
      {faqs.map(({ question, answer }) => (
        <details key={question} name="faq">
          <summary>
            {question}
            <Icon name="chevron" />
          </summary>
          <p>
            <Linked text={answer} />
          </p>
        </details>
      ))}
    </div>
  );
}
