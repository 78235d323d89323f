import type { ReactNode } from "react";
import { Prose } from "../../components/Markup.tsx";
import { Points } from "../../components/Points.tsx";
import { scoreText } from "../../components/Rating.tsx";
import type { Trust } from "../../generated.ts";
import { useFirm, useWords } from "../../screen.ts";

export type Claims = Pick<Trust, "years" | "jobs" | "badges">;

export function About({ bodyHtml, trust }: { bodyHtml: string; trust: Claims }): ReactNode {
  const [{ ratings }, say] = [useFirm(), useWords()];
  const claims = [
    [trust.years, say("about.years")],
    [trust.jobs, say("about.jobs")],
    ...ratings.map((rating) => [scoreText(rating), `${rating.percent ?? "rating"} on ${rating.source}`]),
  ].filter(([figure]) => figure);
  return (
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
  );
}
