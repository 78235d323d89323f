import type { ReactNode } from "react";
import { EmptyState } from "../../components/EmptyState.tsx";
import { Doorway, Hero } from "../../components/Hero.tsx";
import { ALL_SERVICES, Links } from "../../components/Links.tsx";
import { Section } from "../../components/Section.tsx";
import { ServiceCards } from "../../components/ServiceCards.tsx";
import { usePageData, useScreen, useWords } from "../../screen.ts";
import type { Data } from "./loader.server.ts";

export function CategoryPage(): ReactNode {
  const { icon, services } = usePageData<Data>();
  const [{ site, page }, say] = [useScreen(), useWords()];
  const others = site.categories.filter(({ href }) => href !== page.path);
  return (
    <>
      <Hero figure={<Doorway icon={icon} />} />
      <Section title={say("services.in_category")}>
        {services.length > 0 ? (
          <ServiceCards services={services} layout={services.length % 3 === 0 ? "featured" : "compact"} />
        ) : (
          <EmptyState
            title="No services found in this category."
            action={others.length > 0 ? ALL_SERVICES : { href: "/", name: "Return to Home" }}
          />
        )}
      </Section>
      {others.length > 0 && (
        <Section title={say("services.other_categories")} more={ALL_SERVICES}>
          <Links links={others} className="chips" />
        </Section>
      )}
    </>
  );
}
