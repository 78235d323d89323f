import type { ReactNode } from "react";
import { Faqs } from "../../components/Faqs.tsx";
import { useWords } from "../../screen.ts";
import type { Titled } from "../sections.server.ts";
import type { Data } from "./loader.server.ts";

export function Questions({ title, faqs }: Titled<Data>): ReactNode {
  const say = useWords();
  return (
    <section className="section">
      <div className="wrap split">
        <h2>{title ?? say("trust.questions")}</h2>
        <Faqs faqs={faqs} />
      </div>
    </section>
  );
}
