import type { ReactNode } from "react";
import { Hero, Street } from "../../components/Hero.tsx";
import { Prose } from "../../components/Markup.tsx";
import { Points, WhyChoose } from "../../components/Points.tsx";
import type { Point, Trust } from "../../generated.ts";
import { useFirm } from "../../screen.ts";

export function About({
  bodyHtml,
  trust,
  whyChoose,
}: {
  bodyHtml: string;
  trust: Trust;
  whyChoose: Point[];
}): ReactNode {
  const { rating } = useFirm();
  const claims = [
    [trust.years, "years in the trade"],
    [trust.jobs, "jobs completed"],
    [rating?.score, `rating on ${rating?.source}`],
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
      <WhyChoose points={whyChoose} marks={trust.accreditations} />
    </>
  );
}
