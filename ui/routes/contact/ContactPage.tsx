import type { ReactNode } from "react";
import { Ask } from "../../components/Ask.tsx";
import { Here } from "../../components/Here.tsx";
import { Hero } from "../../components/Hero.tsx";
import { Linked } from "../../components/Linked.tsx";
import { Section } from "../../components/Section.tsx";
import { ShopBox, ShopDetails } from "../../components/Shop.tsx";
import { Box, CallBox } from "../../components/Sidebar.tsx";
import { Staff } from "../../components/Staff.tsx";
import { useLinesOpen } from "../../components/use-standing.ts";
import type { Branch } from "../../generated.ts";
import { type Enquiry, jobOf, knownSubject, type Subject, suburbKey } from "../../rules/contact.ts";
import type { Query } from "../../rules/query.ts";
import { placeNames } from "../../rules/words.ts";
import { useFirm, usePageData, useScreen, useWords } from "../../screen.ts";
import { useStatus } from "../../use-now.ts";
import type { Data } from "./loader.server.ts";
import { Ways } from "./Ways.tsx";
import "./ContactPage.css";

const TOPICS = { Review: "review", "Ask the Expert": "question" } as const satisfies Record<Subject, string>;

/** The service and place that the address names. Anything unknown is ignored. */
function named({ areas, services }: Data, query: Query): { service?: string; where?: string; branch?: string } {
  const service = services.find(({ slug }) => slug === query.service)?.title;
  const city = areas.find(({ slug }) => slug === query.place?.split(".")[0]);
  const suburb = city?.suburbs
    .map((it) => (typeof it === "string" ? { name: it } : it))
    .find(({ name }) => suburbKey(city.slug, name) === query.place);
  const names = city && (suburb ? placeNames(suburb, city) : placeNames(city));
  return { service, where: names?.in_place, branch: city?.branch };
}

function EnquiryBox({ about, branch }: { about: Enquiry; branch?: Branch }): ReactNode {
  const say = useWords();
  const topic = about.subject && TOPICS[about.subject];
  return (
    <Box title={topic ? say(`contact.${topic}_title`) : say("contact.quote") + jobOf(about)}>
      <p>{say(topic ? `contact.${topic}_text` : "quote.what_to_send")}</p>
      <Ask about={about} branch={branch} />
    </Box>
  );
}

export function ContactPage(): ReactNode {
  const data = usePageData<Data>();
  const { areas, branches, services, staff } = data;
  const { page, query } = useScreen();
  const [{ reviewUrl, shop, isEmergency, widerArea }, say] = [useFirm(), useWords()];
  const subject = knownSubject(query.subject);
  const job = named(data, subject ? {} : { ...query, place: query.place ?? page.quote?.query.place });
  const branch = branches.find(({ id }) => id === job.branch);
  const linesOpen = useLinesOpen();
  const usual = useStatus().isClosed ? "contact.introduction_when_closed" : "contact.introduction";
  // Most who look up a shop want its address and hours.
  const isShopFirst = shop && !isEmergency && !subject && !query.service;
  return (
    <>
      <Hero lead={<Linked text={say(subject ? `contact.${TOPICS[subject]}_introduction` : usual)} />}>
        {subject === "Review" && reviewUrl && (
          <p className="actions">
            <a className="button solid" href={reviewUrl}>
              Leave a Review
            </a>
          </p>
        )}
      </Hero>
      <div className="section wrap contact-boxes">
        {isShopFirst && <ShopBox shop={shop} />}
        <Here facts={services.find(({ title }) => title === job.service)?.facts}>
          <EnquiryBox about={{ ...job, subject }} branch={branch} />
        </Here>
        {!isShopFirst && <ShopBox shop={shop} />}
        {(isEmergency || !shop) && (
          <CallBox title={say("contact.call")} text={say("contact.call_text")}>
            <p>{`${linesOpen}.`}</p>
          </CallBox>
        )}
        <Ways />
      </div>
      {branches.length > 0 && (
        <Section title={say("contact.branches")}>
          <ul className="grid">
            {branches.map((branch) => (
              <li key={branch.id} className="box stack">
                <h3>{branch.name}</h3>
                <ShopDetails shop={branch} />
              </li>
            ))}
          </ul>
        </Section>
      )}
      <Staff staff={staff} />
      {areas.length > 0 && (
        <Section title={say("contact.areas")} more={{ href: "/locations", name: "Search by postcode" }} isTinted>
          <ul className="tiles">
            {areas.map(({ slug, name }) => (
              <li key={slug}>
                <a href={`/locations/${slug}`}>{name}</a>
              </li>
            ))}
          </ul>
          {widerArea && <p className="further">{say("contact.wider_area")}</p>}
        </Section>
      )}
    </>
  );
}
