import type { ReactNode } from "react";
import { AboutPlace } from "../../components/AboutPlace.tsx";
import { useResponsePromise } from "../../components/EmergencyBanner.tsx";
import { PlaceHero } from "../../components/Hero.tsx";
import { Links } from "../../components/Links.tsx";
import { LocalServices, PopularServices } from "../../components/LocalServices.tsx";
import { Picture } from "../../components/Picture.tsx";
import { Points } from "../../components/Points.tsx";
import { Rates } from "../../components/Rates.tsx";
import { ReviewCards } from "../../components/ReviewCards.tsx";
import { Block, Closing, Section } from "../../components/Section.tsx";
import { Box, BranchBox, CallBox, QuoteBox } from "../../components/Sidebar.tsx";
import { usePageData } from "../../screen.ts";
import type { Data } from "./loader.server.ts";

export function CityPage(): ReactNode {
  const { city, suburbs, nearby, services, whyChoose, reviews } = usePageData<Data>();
  const promise = useResponsePromise();
  return (
    <>
      <PlaceHero name={city.name} />
      <div className="section wrap with-sidebar">
        <div>
          {city.image && <Picture image={city.image} sizes="(min-width: 60rem) 46rem, 100vw" />}
          <AboutPlace name={city.name} aboutHtml={city.aboutHtml} />
          <LocalServices place={city.name} services={services} />
          {suburbs.length > 0 && (
            <Block title={`Areas of ${city.name}`}>
              <Links links={suburbs} className="chips" />
            </Block>
          )}
          {whyChoose.length > 0 && (
            <Block title="Why choose us">
              <Points points={whyChoose} />
            </Block>
          )}
        </div>
        <div className="sidebar">
          <CallBox title={`Emergency in ${city.name}?`} text={promise}>
            <Rates />
          </CallBox>
          <BranchBox />
          <QuoteBox />
          {city.postcodeAreas.length > 0 && (
            <Box title="Postcodes covered">
              <ul className="postcodes">
                {city.postcodeAreas.map((area) => (
                  <li key={area}>{area}</li>
                ))}
              </ul>
            </Box>
          )}
          {nearby.length > 0 && (
            <Box title="Nearby areas">
              <ul className="rows">
                {nearby.map(({ name, href }) => (
                  <li key={name}>{href ? <a href={href}>{name}</a> : name}</li>
                ))}
              </ul>
            </Box>
          )}
        </div>
      </div>
      <PopularServices services={services} />
      {reviews.length > 0 && (
        <Section title="What customers say" more={{ href: "/reviews", name: "Read all reviews" }}>
          <ReviewCards reviews={reviews} />
        </Section>
      )}
      <Closing title={`Need a locksmith in ${city.name}?`} text="Ring us, or ask for a quote if it can wait." />
    </>
  );
}
