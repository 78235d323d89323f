import type { ReactNode } from "react";
import { MoreLink } from "../../components/Buttons.tsx";
import { Doorway, Hero } from "../../components/Hero.tsx";
import { Icon } from "../../components/Icon.tsx";
import { Links } from "../../components/Links.tsx";
import { WhyChoose } from "../../components/Points.tsx";
import { Prices } from "../../components/Prices.tsx";
import { Section } from "../../components/Section.tsx";
import { ServiceCards } from "../../components/ServiceCards.tsx";
import { usePageData, useWords } from "../../screen.ts";
import type { Data } from "./loader.server.ts";
import "./ServicesPage.css";

export function ServicesPage(): ReactNode {
  const { categories, popular, whyChoose, prices } = usePageData<Data>();
  const say = useWords();
  return (
    <>
      <Hero isDark figure={<Doorway icon="key" />}>
        {prices && (
          <p className="actions">
            <a className="button" href="#prices">
              {say("services.prices_button")}
            </a>
          </p>
        )}
      </Hero>
      <Section title={say("services.categories")}>
        <ul className="category-index">
          {categories.map(({ href, name, description, icon, services }) => (
            <li key={href}>
              <Icon name={icon} />
              <h3>{name}</h3>
              <p>{description}</p>
              <MoreLink href={href}>
                View Services<span className="unseen">{`: ${name}`}</span>
              </MoreLink>
              <Links links={services} className="chips" />
            </li>
          ))}
        </ul>
      </Section>
      <Section title={say("services.popular")}>
        <ServiceCards services={popular} layout="featured" />
      </Section>
      <WhyChoose points={whyChoose} />
      {prices && <Prices {...prices} />}
    </>
  );
}
