import type { ReactNode } from "react";
import type { Accreditation, Point } from "../generated.ts";
import { useWords } from "../screen.ts";
import { Icon } from "./Icon.tsx";
import { Linked } from "./Linked.tsx";
import { Picture } from "./Picture.tsx";
import { Section } from "./Section.tsx";
import "./Points.css";

export function Points({ points }: { points: Point[] }): ReactNode {
  return (
    <ul className="points">
      {points.map(({ icon, title, text }) => (
        <li key={title}>
          <Icon name={icon} />
          <b>{title}</b>
          <span>
            <Linked text={text} />
          </span>
        </li>
      ))}
    </ul>
  );
}

export function Ticks({ items }: { items: { name: string; href?: string }[] }): ReactNode {
  return (
    <ul className="ticks">
      {items.map(({ name, href }) => (
        <li key={name}>
          <span>{href ? <a href={href}>{name}</a> : <Linked text={name} />}</span>
        </li>
      ))}
    </ul>
  );
}

export function WhyChoose(props: { title?: string; points: Point[]; marks?: Accreditation[] }): ReactNode {
  const say = useWords();
  const { title = say("trust.why_choose"), points, marks = [] } = props;
  if (points.length + marks.length === 0) return null;
  if (marks.length === 0) {
    return (
      <Section title={title} className="reasons" isTinted>
        <Points points={points} />
      </Section>
    );
  }
  return (
    <section className="section tinted reasons">
      <div className="wrap split">
        <div className="stack">
          <h2>{title}</h2>
          <Marks marks={marks} />
        </div>
        {points.length > 0 && <Points points={points} />}
      </div>
    </section>
  );
}

export function Marks({ marks }: { marks: Accreditation[] }): ReactNode {
  return (
    <ul className="marks" aria-label="Accreditations">
      {marks.map(({ name, number, logo, url }) => (
        <li key={name}>
          {logo ? <Picture image={logo} sizes="6rem" /> : <Icon name="badge-check" />}
          <span>
            {url ? <a href={url}>{name}</a> : name}
            {number && <small className="charge">{`Membership number ${number}`}</small>}
          </span>
        </li>
      ))}
    </ul>
  );
}
