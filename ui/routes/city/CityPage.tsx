import { Fragment, type ReactNode } from "react";
import { AboutPlace } from "../../components/AboutPlace.tsx";
import { QuoteButton } from "../../components/Buttons.tsx";
import { PlaceHero } from "../../components/Hero.tsx";
import { Links } from "../../components/Links.tsx";
import { LocalServices } from "../../components/LocalServices.tsx";
import { PhoneLink } from "../../components/PhoneLink.tsx";
import { Picture } from "../../components/Picture.tsx";
import { Points } from "../../components/Points.tsx";
import { PopularServices } from "../../components/PopularServices.tsx";
import { Stars } from "../../components/Rating.tsx";
import { ReviewCards } from "../../components/ReviewCards.tsx";
import { Block, Section } from "../../components/Section.tsx";
import { Box, BranchBox, QuoteBox } from "../../components/Sidebar.tsx";
import { useFirm, usePageData, usePhone } from "../../screen.ts";
import { EmergencyBox } from "./EmergencyBox.tsx";
import type { Data } from "./loader.server.ts";

export function CityPage(): ReactNode {
  const { city, suburbs, nearby, services, popular, whyChoose, reviews } = usePageData<Data>();
  const { rating } = useFirm();
  const lists = [services, suburbs, city.neighbourhoods, whyChoose];
  const hasDetails = city.image || city.aboutHtml || lists.some((list) => list.length > 0);
  return (
    <>
      <PlaceHero name={city.name} />
      <div className="section wrap with-sidebar">
        {hasDetails && (
          <div>
            {city.image && <Picture image={city.image} sizes="(min-width: 60rem) 46rem, 100vw" />}
            <AboutPlace name={city.name} aboutHtml={city.aboutHtml} />
            <LocalServices place={city.name} services={services} />
            {suburbs.length + city.neighbourhoods.length > 0 && (
              <Block title={`Areas of ${city.name}`}>
                {suburbs.length > 0 && <Links links={suburbs} className="chips" />}
                {city.neighbourhoods.length > 0 && (
                  <p>{`${suburbs.length > 0 ? "Other places" : "Places"} that we cover include ${city.neighbourhoods.join(", ")}.`}</p>
                )}
              </Block>
            )}
            {whyChoose.length > 0 && (
              <Block title="Why choose us">
                <Points points={whyChoose} />
              </Block>
            )}
          </div>
        )}
        <div className="sidebar">
          <EmergencyBox place={city.name} />
          <BranchBox />
          <QuoteBox />
          {city.postcodeAreas.length > 0 && (
            <Box title="Postcodes covered">
              <p>{city.postcodeAreas.join(", ")}</p>
            </Box>
          )}
          {nearby.length > 0 && <Nearby areas={nearby} />}
        </div>
      </div>
      <PopularServices services={popular} />
      {reviews.length > 0 && (
        <Section title="What customers say" more={{ href: "/reviews", name: "Read all reviews" }}>
          {rating && (
            <p className="rating">
              <Stars score={rating.score} />
              <b>{`${rating.score}/5 average on ${rating.source}`}</b>
            </p>
          )}
          <ReviewCards reviews={reviews} />
        </Section>
      )}
      <LastWord place={city.name} />
    </>
  );
}

function Nearby({ areas }: { areas: Data["nearby"] }): ReactNode {
  return (
    <Box title="Nearby areas">
      <p>
        {areas.map(({ name, href }, index) => (
          <Fragment key={name}>
            {index > 0 && ", "}
            {href ? <a href={href}>{name}</a> : name}
          </Fragment>
        ))}
        . Ring to check that we can reach you.
      </p>
    </Box>
  );
}

/** Quiet, and about work that can wait, since the emergency banner comes straight after it. */
function LastWord({ place }: { place: string }): ReactNode {
  return (
    <section className="section">
      <div className="wrap section-head">
        <div className="stack">
          <h2>{`Need a locksmith in ${place}?`}</h2>
          <p className="lead">
            {"Ask for a price, or talk the job through on "}
            <PhoneLink phone={usePhone()} />
          </p>
        </div>
        <QuoteButton />
      </div>
    </section>
  );
}
