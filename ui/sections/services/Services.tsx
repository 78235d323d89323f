import type { ReactNode } from "react";
import { ALL_SERVICES, Links } from "../../components/Links.tsx";
import { Section } from "../../components/Section.tsx";
import { ServiceCards } from "../../components/ServiceCards.tsx";
import { useWords } from "../../screen.ts";
import type { Titled } from "../sections.server.ts";
import type { Data } from "./loader.server.ts";

export function Services({ title, chips, services }: Titled<Data>): ReactNode {
  const say = useWords();
  return (
    <Section title={title ?? say("home.services")} more={ALL_SERVICES}>
      {chips.length > 0 && <Links links={chips} className="chips" />}
      <ServiceCards services={services} layout="featured" />
    </Section>
  );
}
