import type { ReactNode } from "react";
import type { Rating } from "../generated.ts";
import { counted } from "../rules/text.ts";
import { joined } from "../rules/words.ts";
import { useFirm, useWords } from "../screen.ts";

/** One star, then a step to where the next begins. */
const STAR = "l3 6 6.5 1-4.7 4.6 1.1 6.4-5.9-3-5.9 3 1.1-6.4-4.7-4.6 6.5-1zm21 0";

/** A percentage is no count of stars. */
export function Stars({ score, outOf = 5, percent }: Partial<Rating> & { score: number }): ReactNode {
  if (percent) return null;
  const lit = Math.round((5 * score) / outOf);
  return (
    <svg className="stars" viewBox="0 0 104 20" aria-hidden="true">
      {lit < 5 && <path d={`M${10 + 21 * lit} 1${STAR.repeat(5 - lit)}`} />}
      <path d={`M10 1${STAR.repeat(lit)}`} />
    </svg>
  );
}

export function scoreOnScale({ score, outOf, percent }: Rating): string {
  return percent ? `${score}%` : `${score}/${outOf}`;
}

/** A score out of five needs no scale beside its stars. */
export function scoreText(rating: Rating): string {
  return rating.outOf === 5 ? `${rating.score}` : scoreOnScale(rating);
}

export function RatingBadge({ most }: { most?: number }): ReactNode {
  const [{ ratings }, say] = [useFirm(), useWords()];
  return ratings.slice(0, most).map((rating) => {
    const source = joined(scoreText(rating), rating.percent, `on ${rating.source}`);
    return (
      <p key={source} className="rating">
        <Stars {...rating} />
        {!rating.percent && 10 * rating.score >= 9 * rating.outOf && <b>{say("trust.excellent")}</b>}
        {rating.url ? <a href={rating.url}>{source}</a> : <span>{source}</span>}
        <span>{counted(rating.count, "review")}</span>
      </p>
    );
  });
}
