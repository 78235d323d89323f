import type { ReactNode } from "react";
import door from "../../art/door.svg";
import { CallButton, QuoteButton } from "../../components/Buttons.tsx";
import { CityCards } from "../../components/CityCards.tsx";
import { EmergencyBanner } from "../../components/EmergencyBanner.tsx";
import { ALL_SERVICES, Links } from "../../components/Links.tsx";
import { Art } from "../../components/Markup.tsx";
import { Picture } from "../../components/Picture.tsx";
import { Points, WhyChoose } from "../../components/Points.tsx";
import { Rates } from "../../components/Rates.tsx";
import { RatingBadge } from "../../components/Rating.tsx";
import { LocationSearch } from "../../components/SearchBox.tsx";
import { Closing, Section } from "../../components/Section.tsx";
import { ServiceCards } from "../../components/ServiceCards.tsx";
import { usePageData } from "../../screen.ts";
import type { Data } from "./loader.server.ts";
import "./HomePage.css";

export function HomePage(): ReactNode {
  const { eyebrow, image, headline, introduction, badges, accreditations, chips, services, whyChoose, cities } =
    usePageData<Data>();
  return (
    <>
      <div className="hero home night">
        <div className="wrap">
          <div className="stack">
            <p className="eyebrow">{eyebrow}</p>
            <Headline text={headline} />
            <p className="lead">{introduction}</p>
            <Rates />
            <p className="actions">
              <CallButton />
              <QuoteButton />
              {cities.length > 0 && (
                <a className="button" href="#postcode">
                  Check postcode
                </a>
              )}
            </p>
            <RatingBadge />
          </div>
          {image ? (
            <Picture image={image} sizes="(min-width: 45rem) 34rem, 100vw" isEager />
          ) : (
            <Art svg={door} className="door" />
          )}
        </div>
      </div>
      <EmergencyBanner />
      {badges.length > 0 && (
        <div className="badges wrap">
          <Points points={badges} />
        </div>
      )}
      {services.length > 0 && (
        <Section title="What can we help with?" more={ALL_SERVICES}>
          <Links links={chips} className="chips" />
          <ServiceCards services={services} layout="featured" />
        </Section>
      )}
      <WhyChoose points={whyChoose} marks={accreditations} />
      {cities.length > 0 && (
        <Section
          id="postcode"
          title="Do we cover your postcode?"
          more={{ href: "/locations", name: "View All Locations" }}
        >
          <LocationSearch />
          <CityCards cities={cities} />
        </Section>
      )}
      <Closing
        title="Talk to a locksmith"
        text="Tell us what the door is doing. We will tell you what it needs, and what it will cost."
      />
    </>
  );
}

/** An opening question stands on its own line. */
function Headline({ text }: { text: string }): ReactNode {
  const split = text.indexOf("? ") + 1;
  return (
    <h1>
      {split > 0 && <span>{text.slice(0, split)}</span>}
      {text.slice(split)}
    </h1>
  );
}
