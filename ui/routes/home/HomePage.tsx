import type { ReactNode } from "react";
import { CallButton, QuoteButton } from "../../components/Buttons.tsx";
import { isTooLongForPhone } from "../../components/Hero.tsx";
import { PageArt } from "../../components/Markup.tsx";
import { Picture } from "../../components/Picture.tsx";
import { Rates } from "../../components/Rates.tsx";
import { RatingBadge } from "../../components/Rating.tsx";
import { usePageData, useScreen, useWords } from "../../screen.ts";
import { Sections } from "../../sections/Sections.tsx";
import { useStatus } from "../../use-now.ts";
import type { Data } from "./loader.server.ts";
import "./HomePage.css";

export function HomePage(): ReactNode {
  const { image, headline, introduction } = usePageData<Data>();
  const [{ sections = [] }, say, { isAway }] = [useScreen().page, useWords(), useStatus()];
  const isLong = isTooLongForPhone(headline, introduction);
  const hasAreas = sections.some(({ kind }) => kind === "areas");
  return (
    <>
      <div className={sections[0]?.kind === "emergency" ? "hero home night with-banner" : "hero home night"}>
        <div className="wrap">
          <div className="stack">
            <p className="eyebrow">{say(isAway ? "home.above_headline_when_away" : "home.above_headline")}</p>
            <Headline text={headline} />
            {isLong && <Rates />}
            <p className="lead">{introduction}</p>
            {!isLong && <Rates />}
            <p className="actions">
              <CallButton />
              <QuoteButton />
              {hasAreas && say("home.postcode_button") && (
                <a className="button" href="#postcode">
                  {say("home.postcode_button")}
                </a>
              )}
            </p>
            <RatingBadge most={2} />
          </div>
          {image ? (
            <Picture image={image} sizes="(min-width: 45rem) 50vw, 100vw" isEager />
          ) : (
            <PageArt className="door" />
          )}
        </div>
      </div>
      <Sections />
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
