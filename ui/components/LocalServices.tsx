import type { ReactNode } from "react";
import type { LinkTo } from "../page.ts";
import { useWords } from "../screen.ts";
import { Links } from "./Links.tsx";
import { Block } from "./Section.tsx";
import { type ServiceCardData, ServiceCards } from "./ServiceCards.tsx";

/** What the firm does in a city or suburb, as a list to skim. `PopularServices` says what it costs. */
export function LocalServices({ services, inShop }: { services: ServiceCardData[]; inShop: LinkTo[] }): ReactNode {
  const say = useWords();
  return (
    <>
      {services.length > 0 && (
        <Block title={say("town.services")}>
          <ServiceCards services={services} layout="listed" />
        </Block>
      )}
      {inShop.length > 0 && (
        <Block title={say("shop.services")}>
          <Links links={inShop} className="chips" />
        </Block>
      )}
    </>
  );
}
