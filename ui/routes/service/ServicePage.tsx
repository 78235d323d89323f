import type { ReactNode } from "react";
import { CallAndQuote } from "../../components/Buttons.tsx";
import { Arrival } from "../../components/EmergencyBanner.tsx";
import { Faqs } from "../../components/Faqs.tsx";
import { Doorway, Hero } from "../../components/Hero.tsx";
import { Linked } from "../../components/Linked.tsx";
import { ALL_SERVICES, Links } from "../../components/Links.tsx";
import { Prose } from "../../components/Markup.tsx";
import { Picture } from "../../components/Picture.tsx";
import { Ticks } from "../../components/Points.tsx";
import { Rates, useVisitTerms } from "../../components/Rates.tsx";
import { ReviewCards } from "../../components/ReviewCards.tsx";
import { Block, Section } from "../../components/Section.tsx";
import { ServiceCards } from "../../components/ServiceCards.tsx";
import { addressLine, ShopBox } from "../../components/Shop.tsx";
import { CallBox, QuoteBox } from "../../components/Sidebar.tsx";
import { Stories } from "../../components/Stories.tsx";
import type { Point } from "../../generated.ts";
import { joined } from "../../rules/words.ts";
import { useFirm, usePageData, useRates, useScreen, useWords } from "../../screen.ts";
import type { Data } from "./loader.server.ts";
import "./ServicePage.css";

export function ServicePage(): ReactNode {
  const { service, shops, stories, reviews, related, elsewhere } = usePageData<Data>();
  const [say, isInTown] = [useWords(), useScreen().page.names?.place !== undefined];
  const { visits } = useFirm().hours;
  const danger = service.whatToDoNow.find((step) => /\b999\b/.test(step));
  return (
    <>
      <Hero isDark figure={<Doorway icon={service.icon} />}>
        {danger && (
          <p className="danger">
            <Linked text={danger} />
          </p>
        )}
        <Price />
        <WhereItIsDone />
        <CallAndQuote />
        {(service.emergency || isInTown || visits) && <Arrival />}
      </Hero>
      <div className="section wrap with-sidebar">
        <div>
          {service.whatToDoNow.length > 0 && <WhatToDoNow steps={service.whatToDoNow} />}
          {service.image && <Picture image={service.image} sizes="(min-width: 60rem) 46rem, 100vw" />}
          {service.aboutHtml && (
            <Block title={say("service.about")}>
              <Prose html={service.aboutHtml} />
            </Block>
          )}
          {service.features.length > 0 && (
            <Block title={say("service.features")}>
              <Ticks items={service.features.map((name) => ({ name }))} />
            </Block>
          )}
          {service.faqs.length > 0 && (
            <Block title={say("service.questions")}>
              <Faqs faqs={service.faqs} />
            </Block>
          )}
          {reviews.length > 0 && (
            <Block title={say("trust.reviews")}>
              <ReviewCards reviews={reviews} />
            </Block>
          )}
          {elsewhere.length > 0 && (
            <Block title={say(isInTown ? "service.see_also" : "service.towns")}>
              <Links links={elsewhere} className="chips" />
            </Block>
          )}
        </div>
        <div className={shops.length > 0 ? "sidebar" : "sidebar sticky"}>
          {shops.map((shop) => (
            <ShopBox key={"id" in shop ? shop.id : ""} shop={shop} />
          ))}
          <CallBox title={say("service.call")} text={service.callToAction} />
          <QuoteBox />
        </div>
      </div>
      <Stories stories={stories} />
      {service.process.length > 0 && <Process steps={service.process} />}
      {related.length > 0 && (
        <Section title={say("service.related")} more={ALL_SERVICES}>
          <ServiceCards services={related} layout={related.length === 3 ? "even" : "compact"} />
        </Section>
      )}
    </>
  );
}

function WhatToDoNow({ steps }: { steps: string[] }): ReactNode {
  return (
    <section className="block do-now">
      <h2>{useWords()("service.what_to_do_now")}</h2>
      <ol className="steps">
        {steps.map((step) => (
          <li key={step}>
            <Linked text={step} />
          </li>
        ))}
      </ol>
    </section>
  );
}

function Price(): ReactNode {
  const [{ service, price, hasPriceList }, say] = [usePageData<Data>(), useWords()];
  const visitTerms = useVisitTerms(!price?.hasAmount);
  const showsRates = useRates().length > 0 && (service.emergency || !price);
  const terms = joined(price && `${price.label}.`, (price || !showsRates) && visitTerms, price?.vat);
  return (
    <>
      {(price || !(service.emergency && showsRates)) && (
        <p className="job-price">
          <b>{price?.text ?? say("price_list.unpriced")}</b>
          {terms && `${terms} `}
          {hasPriceList && <a href="/services#prices">{say("price_list.link")}</a>}
          {!price && showsRates && `. ${say("price_list.if_urgent")}`}
        </p>
      )}
      {showsRates && <Rates />}
    </>
  );
}

function WhereItIsDone(): ReactNode {
  const [{ service, shops }, say] = [usePageData<Data>(), useWords()];
  const only = shops.length === 1 ? shops[0] : undefined;
  const directions = only?.finding.directions;
  if (service.doneAt === "customer") return null;
  const phrase = (
    { shop: only ? "shop.only" : "shop.only_several", both: "shop.too", post: "service.by_post" } as const
  )[service.doneAt];
  return (
    <p>
      {`${say(phrase, { shop_address: only && addressLine(only.address) })} `}
      {directions && <a href={directions}>{say("shop.directions")}</a>}
    </p>
  );
}

function Process({ steps }: { steps: Point[] }): ReactNode {
  return (
    <Section title={useWords()("service.steps")} isTinted>
      <ol className="process">
        {steps.map(({ title, text }) => (
          <li key={title}>
            <h3>{title}</h3>
            <p>
              <Linked text={text} />
            </p>
          </li>
        ))}
      </ol>
    </Section>
  );
}
