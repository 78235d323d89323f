import type { ReactNode } from "react";
import { CallButton, QuoteButton } from "../../components/Buttons.tsx";
import { CityCards } from "../../components/CityCards.tsx";
import { EmergencyBanner } from "../../components/EmergencyBanner.tsx";
import { ALL_SERVICES, Links } from "../../components/Links.tsx";
import { PageArt } from "../../components/Markup.tsx";
import { Picture } from "../../components/Picture.tsx";
import { Points, WhyChoose } from "../../components/Points.tsx";
import { Rates } from "../../components/Rates.tsx";
import { RatingBadge } from "../../components/Rating.tsx";
import { LocationSearch } from "../../components/SearchBox.tsx";
import { Closing, Section } from "../../components/Section.tsx";
import { ServiceCards } from "../../components/ServiceCards.tsx";
import { ShopSection } from "../../components/Shop.tsx";
import { useFirm, usePageData, useWords } from "../../screen.ts";
import { useStatus } from "../../use-now.ts";
import type { Data } from "./loader.server.ts";
import "./HomePage.css";

export function HomePage(): ReactNode {
  const { image, headline, introduction, badges, accreditations, chips, services, whyChoose, cities } =
    usePageData<Data>();
  const [{ shop, isEmergency }, say, { isAway }] = [useFirm(), useWords(), useStatus()];
  return (
    <>
      <div className={isEmergency ? "hero home night with-banner" : "hero home night"}>
        <div className="wrap">
          <div className="stack">
            <p className="eyebrow">{say(isAway ? "home.above_headline_when_away" : "home.above_headline")}</p>
            <Headline text={headline} />
            <p className="lead">{introduction}</p>
            <Rates />
            <p className="actions">
              <CallButton />
              <QuoteButton />
              {cities.length > 0 && say("home.postcode_button") && (
                <a className="button" href="#postcode">
                  {say("home.postcode_button")}
                </a>
              )}
            </p>
            <RatingBadge most={2} />
          </div>
          {image ? (
            <Picture image={image} sizes="(min-width: 45rem) 34rem, 100vw" isEager />
          ) : (
            <PageArt className="door" />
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
        <Section title={say("home.services")} more={ALL_SERVICES}>
          <Links links={chips} className="chips" />
          <ServiceCards services={services} layout="featured" />
        </Section>
      )}
      {shop && <ShopSection shop={shop} />}
      <WhyChoose points={whyChoose} marks={accreditations} />
      {cities.length > 0 && (
        <Section id="postcode" title={say("home.areas")} more={{ href: "/locations", name: "View All Locations" }}>
          <LocationSearch />
          <CityCards cities={cities} />
        </Section>
      )}
      <Closing title={say("home.closing_title")} text={say("home.closing_text")} />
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
