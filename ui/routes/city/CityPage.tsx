import { Fragment, type ReactNode } from "react";
import { AboutPlace } from "../../components/AboutPlace.tsx";
import { PlaceHero } from "../../components/Hero.tsx";
import { Links } from "../../components/Links.tsx";
import { LocalClosing, LocalServices } from "../../components/LocalServices.tsx";
import { Picture } from "../../components/Picture.tsx";
import { WhyChoose } from "../../components/Points.tsx";
import { ReviewCards } from "../../components/ReviewCards.tsx";
import { Block, Section } from "../../components/Section.tsx";
import { BranchBox, QuoteBox } from "../../components/Sidebar.tsx";
import { usePageData } from "../../screen.ts";
import type { Data } from "./loader.server.ts";

export function CityPage(): ReactNode {
  const { city, suburbs, nearby, services, whyChoose, reviews } = usePageData<Data>();
  const lists = [suburbs, city.neighbourhoods, city.postcodeAreas, nearby];
  const hasDetails = city.image || city.aboutHtml || lists.some((list) => list.length > 0);
  return (
    <>
      <PlaceHero name={city.name} />
      <div className="section wrap with-sidebar">
        {hasDetails && (
          <div>
            {city.image && <Picture image={city.image} sizes="(min-width: 60rem) 46rem, 100vw" />}
            <AboutPlace name={city.name} aboutHtml={city.aboutHtml} />
            {suburbs.length + city.neighbourhoods.length > 0 && (
              <Block title={`Areas of ${city.name}`}>
                {suburbs.length > 0 && <Links links={suburbs} className="chips" />}
                {city.neighbourhoods.length > 0 && (
                  <p>{`We ${suburbs.length > 0 ? "also " : ""}cover ${city.neighbourhoods.join(", ")}.`}</p>
                )}
              </Block>
            )}
            {city.postcodeAreas.length > 0 && (
              <Block title="Postcodes covered">
                <p>{city.postcodeAreas.join(", ")}</p>
              </Block>
            )}
            {nearby.length > 0 && (
              <Block title="Nearby areas">
                <p>
                  {nearby.map(({ name, href }, index) => (
                    <Fragment key={name}>
                      {index > 0 && ", "}
                      {href ? <a href={href}>{name}</a> : name}
                    </Fragment>
                  ))}
                  . Ring to check that we can reach you.
                </p>
              </Block>
            )}
          </div>
        )}
        <div className="sidebar">
          <BranchBox />
          <QuoteBox />
        </div>
      </div>
      <LocalServices title={`Our services in ${city.name}`} services={services} />
      <WhyChoose points={whyChoose} />
      {reviews.length > 0 && (
        <Section title="What customers say" more={{ href: "/reviews", name: "Read all reviews" }}>
          <ReviewCards reviews={reviews} />
        </Section>
      )}
      <LocalClosing place={city.name} />
    </>
  );
}
