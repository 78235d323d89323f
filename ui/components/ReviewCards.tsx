import type { ReactNode } from "react";
import type { Review } from "../generated.ts";
import { longDate } from "../rules/text.ts";
import { useFirm } from "../screen.ts";
import { Stars } from "./Rating.tsx";
import "./ReviewCards.css";

export function ReviewCards({ reviews }: { reviews: Review[] }): ReactNode {
  const { sample } = useFirm();
  return (
    <>
      {sample && <p className="note">These are sample reviews of a fictional firm.</p>}
      <ul className="grid reviews">
        {reviews.map(({ id, rating, text, name, city, service, date, source }) => (
          <li key={id}>
            <p className="rating">
              <Stars score={rating} />
              <span className="unseen">Rated </span>
              {`${rating}/5`}
            </p>
            {text ? <blockquote>{text}</blockquote> : <p className="note">Rated without a comment.</p>}
            <p className="note">
              <b>{city ? `${name}, ${city}` : name}</b>
              {service && `${service} · `}
              <time dateTime={date}>{longDate(date)}</time>
              {source && ` on ${source}`}
            </p>
          </li>
        ))}
      </ul>
    </>
  );
}
