import type { Firm, Review } from "../generated.ts";
import { type Paged, pageAskedFor, pageOf, pageQuery } from "./paging.ts";
import { type Query, wholeNumber } from "./query.ts";
import { containing } from "./text.ts";

const REVIEWS_PER_PAGE = 12;
const BESIDE_CITY = 3;
const BESIDE_SERVICE = 2;

export const STARS = [5, 4, 3, 2, 1];

/** One spelling for each view of the list. A nonsense rating or page is left out. */
export function reviewQuery(query: Query): Query {
  const stars = STARS.find((stars) => stars === wholeNumber(query.rating));
  return { q: query.q?.trim(), rating: stars?.toString(), ...pageQuery(pageAskedFor(query)) };
}

/** Only the sample repeats its reviews, to fill the count in its rating. A live site shows each once. */
export function reviewPage(matching: Review[], query: Query, firm: Pick<Firm, "sample" | "ratings">): Paged<Review> {
  const found = query.rating ? matching.filter(({ rating }) => rating === Number(query.rating)) : matching;
  const total = firm.sample && found.length > 0 ? Math.max(found.length, firm.ratings[0]?.count ?? 0) : found.length;
  const page = pageOf(found, query, REVIEWS_PER_PAGE, total);
  return { ...page, items: page.items.map((review, at) => ({ ...review, id: page.skipped + at + 1 })) };
}

export function reviewsForCity(all: Review[], city: string): Review[] {
  const wanted = city.toLowerCase();
  return toppedUp(all, (review) => review.city.toLowerCase() === wanted, BESIDE_CITY);
}

export function reviewsForService(all: Review[], labels: string[]): Review[] {
  const tests = labels.map(containing);
  return toppedUp(all, (review) => tests.some((matches) => matches([review.service])), BESIDE_SERVICE);
}

function toppedUp(all: Review[], belongs: (review: Review) => boolean, count: number): Review[] {
  const own = all.filter(belongs).slice(0, count);
  const others = all.slice(0, count).filter((review) => !own.includes(review));
  return [...own, ...others].slice(0, count);
}
