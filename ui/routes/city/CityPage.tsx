import { Fragment, type ReactNode } from "react";
import { AboutPlace } from "../../components/AboutPlace.tsx";
import { QuoteButton } from "../../components/Buttons.tsx";
import { PlaceHero } from "../../components/Hero.tsx";
import { Linked } from "../../components/Linked.tsx";
import { Links } from "../../components/Links.tsx";
import { LocalServices } from "../../components/LocalServices.tsx";
import { Picture } from "../../components/Picture.tsx";
import { Points } from "../../components/Points.tsx";
import { PopularServices } from "../../components/PopularServices.tsx";
import { Stars, scoreOnScale } from "../../components/Rating.tsx";
import { ReviewCards } from "../../components/ReviewCards.tsx";
import { Block, Section } from "../../components/Section.tsx";
import { ShopBox } from "../../components/Shop.tsx";
import { Box, QuoteBox } from "../../components/Sidebar.tsx";
import { Stories } from "../../components/Stories.tsx";
import { useFirm, usePageData, useScreen, useWords } from "../../screen.ts";
import { EmergencyBox } from "./EmergencyBox.tsx";
import type { Data } from "./loader.server.ts";

export function CityPage(): ReactNode {
  const { city, suburbs, nearby, services, inShop, popular, stories, whyChoose, reviews } = usePageData<Data>();
  const [{ ratings, shop }, { branch }, say] = [useFirm(), useScreen().page, useWords()];
  // Above reviews with stars, a percentage would pass for their average.
  const rating = ratings.find(({ percent }) => !percent);
  const lists = [services, inShop, suburbs, city.neighbourhoods, whyChoose];
  const hasDetails = city.image || city.aboutHtml || lists.some((list) => list.length > 0);
  return (
    <>
      <PlaceHero />
      <div className="section wrap with-sidebar">
        {hasDetails && (
          <div>
            {city.image && <Picture image={city.image} sizes="(min-width: 60rem) 46rem, 100vw" />}
            <AboutPlace aboutHtml={city.aboutHtml} />
            <LocalServices services={services} inShop={inShop} />
            {suburbs.length + city.neighbourhoods.length > 0 && (
              <Block title={say("town.areas")}>
                {suburbs.length > 0 && <Links links={suburbs} className="chips" />}
                {city.neighbourhoods.length > 0 && (
                  <p>
                    {say(suburbs.length > 0 ? "town.other_neighbourhoods" : "town.neighbourhoods", {
                      places: city.neighbourhoods.join(", "),
                    })}
                  </p>
                )}
              </Block>
            )}
            {whyChoose.length > 0 && (
              <Block title={say("trust.why_choose")}>
                <Points points={whyChoose} />
              </Block>
            )}
          </div>
        )}
        <div className="sidebar">
          <EmergencyBox />
          <ShopBox shop={branch ?? shop} />
          <QuoteBox />
          {city.postcodeAreas.length > 0 && (
            <Box title={say("town.postcodes")}>
              <p>{city.postcodeAreas.join(", ")}</p>
            </Box>
          )}
          {nearby.length > 0 && <Nearby areas={nearby} />}
        </div>
      </div>
      <Stories stories={stories} />
      <PopularServices {...popular} />
      {reviews.length > 0 && (
        <Section title={say("trust.reviews")} more={{ href: "/reviews", name: "Read all reviews" }}>
          {rating && (
            <p className="rating">
              <Stars {...rating} />
              <b>{`${scoreOnScale(rating)} average on ${rating.source}`}</b>
            </p>
          )}
          <ReviewCards reviews={reviews} />
        </Section>
      )}
      <LastWord />
    </>
  );
}

function Nearby({ areas }: { areas: Data["nearby"] }): ReactNode {
  const say = useWords();
  return (
    <Box title={say("town.nearby")}>
      <p>
        {areas.map(({ name, href }, index) => (
          <Fragment key={name}>
            {index > 0 && ", "}
            {href ? <a href={href}>{name}</a> : name}
          </Fragment>
        ))}
        {`. ${say("town.nearby_note")}`}
      </p>
    </Box>
  );
}

/** Quiet, and about work that can wait, since the emergency banner comes straight after it. */
function LastWord(): ReactNode {
  const say = useWords();
  return (
    <section className="section">
      <div className="wrap section-head">
        <div className="stack">
          <h2>{say("town.closing_title")}</h2>
          <p className="lead">
            <Linked text={say("town.closing_text")} />
          </p>
        </div>
        <QuoteButton />
      </div>
    </section>
  );
}
