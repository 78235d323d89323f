import type { ReactNode } from "react";
import { Marks } from "../../components/Points.tsx";
import { Section } from "../../components/Section.tsx";
import { useWords } from "../../screen.ts";
import type { Titled } from "../sections.server.ts";
import type { Data } from "./loader.server.ts";
import "./Memberships.css";

export function Memberships({ title, marks }: Titled<Data>): ReactNode {
  const say = useWords();
  return (
    <Section title={title ?? say("trust.memberships")} className="memberships">
      <Marks marks={marks} />
    </Section>
  );
}
