import type { CityCardData } from "../../components/CityCards.tsx";
import { cityCard } from "../../server/links.ts";
import type { SectionLoader } from "../sections.server.ts";

const SHOWN = 3;

export interface Data {
  cities: CityCardData[];
}

export const loader: SectionLoader<Data> = {
  words: ["home"],
  load: ({ cities }) => (cities.length > 0 ? { cities: cities.slice(0, SHOWN).map(cityCard) } : null),
};
