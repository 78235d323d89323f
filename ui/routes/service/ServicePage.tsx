import type { ReactNode } from "react";
import { CallAndQuote } from "../../components/Buttons.tsx";
import { useResponsePromise } from "../../components/EmergencyBanner.tsx";
import { Faqs } from "../../components/Faqs.tsx";
import { Doorway, Hero } from "../../components/Hero.tsx";
import { Linked } from "../../components/Linked.tsx";
import { ALL_SERVICES } from "../../components/Links.tsx";
import { Prose } from "../../components/Markup.tsx";
import { Picture } from "../../components/Picture.tsx";
import { Ticks } from "../../components/Points.tsx";
import { priceText } from "../../components/PriceTable.tsx";
import { Rates, VAT_NOTE } from "../../components/Rates.tsx";
import { ReviewCards } from "../../components/ReviewCards.tsx";
import { Block, Section } from "../../components/Section.tsx";
import { ServiceCards } from "../../components/ServiceCards.tsx";
import { CallBox, QuoteBox } from "../../components/Sidebar.tsx";
import type { Point } from "../../generated.ts";
import { useFirm, usePageData } from "../../screen.ts";
import type { Data } from "./loader.server.ts";
import "./ServicePage.css";

export function ServicePage(): ReactNode {
  const { service, reviews, related } = usePageData<Data>();
  const promise = useResponsePromise();
  const danger = service.whatToDoNow.find((step) => /\b999\b/.test(step));
  return (
    <>
      <Hero isDark figure={<Doorway icon={service.icon} />}>
        {danger && (
          <p className="danger">
            <Linked text={danger} />
          </p>
        )}
        <Price id={service.price} isEmergency={service.emergency} />
        <CallAndQuote />
        {service.emergency && <p>{promise}</p>}
      </Hero>
      <div className="section wrap with-sidebar">
        <div>
          {service.whatToDoNow.length > 0 && <WhatToDoNow steps={service.whatToDoNow} />}
          {service.image && <Picture image={service.image} sizes="(min-width: 60rem) 46rem, 100vw" />}
          {service.aboutHtml && (
            <Block title="About this service">
              <Prose html={service.aboutHtml} />
            </Block>
          )}
          {service.features.length > 0 && (
            <Block title="What you get">
              <Ticks items={service.features.map((name) => ({ name }))} />
            </Block>
          )}
          {service.faqs.length > 0 && (
            <Block title="Frequently asked questions">
              <Faqs faqs={service.faqs} />
            </Block>
          )}
          {reviews.length > 0 && (
            <Block title="What customers say">
              <ReviewCards reviews={reviews} />
            </Block>
          )}
        </div>
        <div className="sidebar sticky">
          <CallBox title="Speak to a locksmith" text={service.callToAction} />
          <QuoteBox />
        </div>
      </div>
      {service.process.length > 0 && <Process steps={service.process} />}
      {related.length > 0 && (
        <Section title="Related services" more={ALL_SERVICES}>
          <ServiceCards services={related} layout={related.length === 3 ? "even" : "compact"} />
        </Section>
      )}
    </>
  );
}

function WhatToDoNow({ steps }: { steps: string[] }): ReactNode {
  return (
    <section className="block do-now">
      <h2>What to do now</h2>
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

function Price({ id, isEmergency }: { id: string | null; isEmergency: boolean }): ReactNode {
  const { jobs, vat } = useFirm().prices;
  const job = jobs.find((other) => other.id === id);
  return (
    <>
      {(job || !isEmergency) && (
        <p className="job-price">
          <b>{job ? priceText(job) : "Quoted for each job"}</b>
          {job && `${job.label}. ${VAT_NOTE[vat]} `}
          <a href="/services#prices">See all prices</a>
          {!job && ". If it cannot wait, a call-out is:"}
        </p>
      )}
      {(isEmergency || !job) && <Rates />}
    </>
  );
}

function Process({ steps }: { steps: Point[] }): ReactNode {
  return (
    <Section title="How the job goes" isTinted>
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
