import type { ReactNode } from "react";
import type { LinkTo } from "../page.ts";
import type { Searchable } from "../rules/locations.ts";
import "./CityCards.css";

export interface CityCardData extends LinkTo, Searchable {
  description: string;
}

/** Each city is drawn as a street nameplate. */
export function CityCards({ cities }: { cities: CityCardData[] }): ReactNode {
  return (
    <ul className="grid cities">
      {cities.map(({ href, name, description, postcodeAreas: [area] }, at) => (
        <li key={href} id={`city-${at + 1}`} className="card">
          <h3>
            <a href={href}>
              {name}
              {area && <span>{` (${area})`}</span>}
            </a>
          </h3>
          <p>{description}</p>
        </li>
      ))}
    </ul>
  );
}
