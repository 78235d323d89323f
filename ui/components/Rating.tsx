import type { ReactNode } from "react";
import { counted } from "../rules/text.ts";
import { useFirm } from "../screen.ts";

/** One star, then a step to where the next begins. */
const STAR = "l3 6 6.5 1-4.7 4.6 1.1 6.4-5.9-3-5.9 3 1.1-6.4-4.7-4.6 6.5-1zm21 0";

export function Stars({ score }: { score: number }): ReactNode {
  const lit = Math.round(score);
  return (
    <svg className="stars" viewBox="0 0 104 20" aria-hidden="true">
      {lit < 5 && <path d={`M${10 + 21 * lit} 1${STAR.repeat(5 - lit)}`} />}
      <path d={`M10 1${STAR.repeat(lit)}`} />
    </svg>
  );
}

export function RatingBadge(): ReactNode {
  const { rating } = useFirm();
  if (!rating) return null;
  const source = `${rating.score} on ${rating.source}`;
  return (
    <p className="rating">
      <Stars score={rating.score} />
      {rating.score >= 4.5 && <b>Excellent</b>}
      {rating.url ? <a href={rating.url}>{source}</a> : <span>{source}</span>}
      <span>{counted(rating.count, "review")}</span>
    </p>
  );
}
