// The two ways that a city's or suburb's page lists services.

import type { ReactNode } from "react";
import { excerpt } from "../rules/text.ts";
import { ALL_SERVICES } from "./Links.tsx";
import { Block, Section } from "./Section.tsx";
import { type ServiceCardData, ServiceCards } from "./ServiceCards.tsx";

export const LOCAL_SERVICES = 4;
const POPULAR = 3;

export function LocalServices({ place, services }: { place: string; services: ServiceCardData[] }): ReactNode {
  if (services.length === 0) return null;
  const brief = services.map((service) => ({ ...service, description: excerpt(service.description ?? "") }));
  return (
    <Block title={`Our services in ${place}`}>
      <ServiceCards services={brief} layout="compact" />
    </Block>
  );
}

export function PopularServices({ services }: { services: ServiceCardData[] }): ReactNode {
  if (services.length === 0) return null;
  return (
    <Section title="Popular services" more={ALL_SERVICES} isTinted>
      <ServiceCards services={services.slice(0, POPULAR)} />
    </Section>
  );
}
