import type { Review } from "../../generated.ts";
import type { SectionLoader } from "../sections.server.ts";

const SHOWN = 3;

export interface Data {
  reviews: Review[];
}

export const loader: SectionLoader<Data> = {
  words: ["trust"],
  // The newest, whatever their stars: picking the best would break the CMA's rules on reviews.
  load({ reviews }) {
    const newest = [...reviews].sort((a, b) => Number(b.date > a.date) - Number(b.date < a.date)).slice(0, SHOWN);
    return newest.length > 0 ? { reviews: newest } : null;
  },
};
