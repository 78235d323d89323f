import type { ReactNode } from "react";
import { MoreLink, QuoteButton } from "../../components/Buttons.tsx";
import { Doorway, Hero } from "../../components/Hero.tsx";
import { Icon } from "../../components/Icon.tsx";
import { Links } from "../../components/Links.tsx";
import { WhyChoose } from "../../components/Points.tsx";
import { PriceTable } from "../../components/PriceTable.tsx";
import { Section } from "../../components/Section.tsx";
import { ServiceCards } from "../../components/ServiceCards.tsx";
import { useFirm, usePageData } from "../../screen.ts";
import type { Data } from "./loader.server.ts";
import "./ServicesPage.css";

export function ServicesPage(): ReactNode {
  const { categories, popular, whyChoose, priceLinks } = usePageData<Data>();
  const { tableNote } = useFirm().prices;
  return (
    <>
      <Hero isDark figure={<Doorway icon="key" />}>
        <p className="actions">
          <a className="button" href="#prices">
            See our prices
          </a>
        </p>
      </Hero>
      <Section title="Browse by category">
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
      <Section title="Popular services">
        <ServiceCards services={popular} layout="featured" />
      </Section>
      <WhyChoose points={whyChoose} />
      <section className="section" id="prices">
        <div className="wrap split">
          <div className="stack">
            <h2>Our prices</h2>
            {tableNote && <p className="lead">{tableNote}</p>}
            <p className="actions">
              <QuoteButton />
            </p>
          </div>
          <PriceTable links={priceLinks} />
        </div>
      </section>
    </>
  );
}
