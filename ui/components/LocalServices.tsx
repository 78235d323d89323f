import type { ReactNode } from "react";
import { Block } from "./Section.tsx";
import { type ServiceCardData, ServiceCards } from "./ServiceCards.tsx";

/** What the firm does in a city or suburb, as a list to skim. `PopularServices` says what it costs. */
export function LocalServices({ place, services }: { place: string; services: ServiceCardData[] }): ReactNode {
  if (services.length === 0) return null;
  return (
    <Block title={`Our services in ${place}`}>
      <ServiceCards services={services} layout="listed" />
    </Block>
  );
}
