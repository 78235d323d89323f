// What a city's page and a suburb's both end with.

import type { ReactNode } from "react";
import { excerpt } from "../rules/text.ts";
import { CallButton } from "./Buttons.tsx";
import { ALL_SERVICES } from "./Links.tsx";
import { Closing, Section } from "./Section.tsx";
import { type ServiceCardData, ServiceCards } from "./ServiceCards.tsx";

export const LOCAL_SERVICES = 4;

export function LocalServices({ title, services }: { title: string; services: ServiceCardData[] }): ReactNode {
  if (services.length === 0) return null;
  const brief = services.map((service) => ({ ...service, description: excerpt(service.description ?? "") }));
  return (
    <Section title={title} more={ALL_SERVICES}>
      <ServiceCards services={brief} layout="compact" />
    </Section>
  );
}

export function LocalClosing({ place }: { place: string }): ReactNode {
  return (
    <Closing title={`Need a locksmith in ${place}?`} text="Ring with your postcode, and we will say when to expect us.">
      <CallButton />
    </Closing>
  );
}
