import type { ReactNode } from "react";
import { Hero, Street } from "../../components/Hero.tsx";
import { Prose } from "../../components/Markup.tsx";
import { Points, WhyChoose } from "../../components/Points.tsx";
import { scoreText } from "../../components/Rating.tsx";
import { Staff } from "../../components/Staff.tsx";
import type { Point, Trust } from "../../generated.ts";
import { useFirm, useWords } from "../../screen.ts";

export function About({
  bodyHtml,
  trust,
  whyChoose,
}: {
  bodyHtml: string;
  trust: Trust;
  whyChoose: Point[];
}): ReactNode {
  const [{ ratings }, say] = [useFirm(), useWords()];
  const claims = [
    [trust.years, say("about.years")],
    [trust.jobs, say("about.jobs")],
    ...ratings.map((rating) => [scoreText(rating), `rating on ${rating.source}`]),
  ].filter(([figure]) => figure);
  return (
    <>
      <Hero isDark figure={<Street />} />
      <div className="section wrap with-sidebar">
        <Prose html={bodyHtml} />
        <div className="sidebar sticky">
          {claims.length > 0 && (
            <ul className="box rows">
              {claims.map(([figure, label]) => (
                <li key={label}>
                  <b className="figure">{figure}</b>
                  {` ${label}`}
                </li>
              ))}
            </ul>
          )}
          {trust.badges.length > 0 && <Points points={trust.badges} />}
        </div>
      </div>
      <Staff staff={trust.staff} />
      <WhyChoose points={whyChoose} marks={trust.accreditations} />
    </>
  );
}
