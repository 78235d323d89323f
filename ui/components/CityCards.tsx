import type { ReactNode } from "react";
import type { LinkTo } from "../page.ts";
import "./CityCards.css";

export interface CityCardData extends LinkTo {
  description: string;
  /** Those that it lists first. */
  postcode?: string;
}

/** Each city is drawn as a street nameplate. */
export function CityCards({ cities }: { cities: CityCardData[] }): ReactNode {
  return (
    <ul className="grid cities">
      {cities.map(({ href, name, description, postcode }, at) => (
        <li key={href} id={`city-${at + 1}`} className="card">
          <h3>
            <a href={href}>
              {name}
              {postcode && <span>{` (${postcode})`}</span>}
            </a>
          </h3>
          <p>{description}</p>
        </li>
      ))}
    </ul>
  );
}
