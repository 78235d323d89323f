import type { ReactNode } from "react";
import { BranchDetails } from "../../components/BranchDetails.tsx";
import { useResponsePromise } from "../../components/EmergencyBanner.tsx";
import { Doorway, Hero } from "../../components/Hero.tsx";
import { Rates } from "../../components/Rates.tsx";
import { Section } from "../../components/Section.tsx";
import { CallBox } from "../../components/Sidebar.tsx";
import { knownSubject, type Subject } from "../../rules/contact.ts";
import { usePageData, useScreen } from "../../screen.ts";
import type { Data } from "./loader.server.ts";
import { Ways } from "./Ways.tsx";
import "./ContactPage.css";

const USUAL_INTRODUCTION =
  "If it is urgent, ring. For a quote, ring or email: a photo of the lock and the door's edge helps us to price it.";
const INTRODUCTIONS: Record<Subject, string> = {
  Review:
    "Thank you for taking the time to leave a review. Email us your town, the job we did and a score out of five.",
  "Ask the Expert": "Have a question about locks, doors or security? Email it to us, and a locksmith will answer.",
};

export function ContactPage(): ReactNode {
  const { areas, branches } = usePageData<Data>();
  const { query } = useScreen();
  const subject = knownSubject(query.subject);
  return (
    <>
      <Hero lead={subject ? INTRODUCTIONS[subject] : USUAL_INTRODUCTION} figure={<Doorway icon="house" />} />
      <div className="section wrap split">
        <CallBox title="Emergency line" text={useResponsePromise()}>
          <Rates />
        </CallBox>
        <Ways subject={subject} />
      </div>
      {branches.length > 0 && (
        <Section title="Our branches">
          <ul className="grid">
            {branches.map((branch) => (
              <li key={branch.id} className="box stack">
                <h3>{branch.name}</h3>
                <BranchDetails branch={branch} />
              </li>
            ))}
          </ul>
        </Section>
      )}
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
