import type { ReactNode } from "react";
import { useResponsePromise } from "../../components/EmergencyBanner.tsx";
import { Doorway, Hero } from "../../components/Hero.tsx";
import { Icon } from "../../components/Icon.tsx";
import { Rates } from "../../components/Rates.tsx";
import { Section } from "../../components/Section.tsx";
import { CallBox } from "../../components/Sidebar.tsx";
import { knownSubject, type Subject } from "../../rules/contact.ts";
import { withQuery } from "../../rules/query.ts";
import { usePageData, useScreen } from "../../screen.ts";
import type { Data } from "./loader.server.ts";
import "./ContactPage.css";

const USUAL_INTRODUCTION =
  "If it is urgent, ring. For a quote, ring or email: a photo of the lock and the door's edge helps us to price it.";
const INTRODUCTIONS: Record<Subject, string> = {
  Review:
    "Thank you for taking the time to leave a review. Email us your town, the job we did and a score out of five.",
  "Ask the Expert": "Have a question about locks, doors or security? Email it to us, and a locksmith will answer.",
};

export function ContactPage(): ReactNode {
  const { areas } = usePageData<Data>();
  const { site, query } = useScreen();
  const { email, officePhone, hours, address } = site.firm;
  const subject = knownSubject(query.subject);
  return (
    <>
      <Hero lead={subject ? INTRODUCTIONS[subject] : USUAL_INTRODUCTION} figure={<Doorway icon="house" />} />
      <div className="section wrap split">
        <CallBox title="Emergency line" text={useResponsePromise()}>
          <Rates />
        </CallBox>
        <div className="contact-ways">
          <section>
            <Icon name="mail" />
            <h2>Email</h2>
            <a href={withQuery(`mailto:${email}`, { subject })}>{email}</a>
          </section>
          {officePhone && (
            <section>
              <Icon name="phone" />
              <h2>Office line</h2>
              <a href={`tel:${officePhone.international}`}>{officePhone.display}</a>
              <p>
                {hours.officeDays}, <span>{hours.officeTimes}</span>
              </p>
            </section>
          )}
          <section>
            <Icon name="map-pin" />
            <h2>Main office</h2>
            <address>
              {address.street}, <span>{`${address.town} ${address.postcode}`}</span>
            </address>
          </section>
          <section>
            <Icon name="clock" />
            <h2>Business hours</h2>
            <p>
              {hours.officeDays}: <span>{hours.officeTimes}</span>
            </p>
            <p>{`Weekends: ${hours.weekends}`}</p>
            <p>{`Emergency service: ${hours.emergency}`}</p>
          </section>
        </div>
      </div>
      {areas.length > 0 && (
        <Section title="Service areas" more={{ href: "/locations", name: "Search by postcode" }} isTinted>
          <ul className="postcodes">
            {areas.map((name) => (
              <li key={name}>{name}</li>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}
