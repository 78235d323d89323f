import type { Firm, Review } from "../generated.ts";
import { type Query, wholeNumber } from "./query.ts";
import { containing } from "./text.ts";

export const REVIEWS_PER_PAGE = 12;
const BESIDE_CITY = 3;
const BESIDE_SERVICE = 2;

export interface ReviewFilter {
  search: string;
  stars: number | null;
  page: number;
}

export interface ReviewPage {
  reviews: Review[];
  total: number;
  /** The page that was asked for, or the last if there are fewer. */
  number: number;
  pageCount: number;
}

export function reviewFilter(query: Query): ReviewFilter {
  const stars = wholeNumber(query.rating);
  return {
    search: query.q?.trim() ?? "",
    stars: stars !== null && stars <= 5 ? stars : null,
    page: wholeNumber(query.page) ?? 1,
  };
}

/** Only the sample repeats its reviews, to fill the count in its rating. A live site shows each once. */
export function reviewPage(all: Review[], filter: ReviewFilter, firm: Pick<Firm, "sample" | "rating">): ReviewPage {
  const matches = containing(filter.search);
  const found = all.filter(
    ({ name, city, text, service, rating }) =>
      (filter.stars === null || rating === filter.stars) && matches([name, city, text, service]),
  );
  const total = firm.sample && found.length > 0 ? Math.max(found.length, firm.rating?.count ?? 0) : found.length;
  const pageCount = Math.max(1, Math.ceil(total / REVIEWS_PER_PAGE));
  const number = Math.min(filter.page, pageCount);
  const start = (number - 1) * REVIEWS_PER_PAGE;
  const reviews: Review[] = [];
  for (let at = start; at < total && reviews.length < REVIEWS_PER_PAGE; at++) {
    const review = found[at % found.length];
    if (review) reviews.push({ ...review, id: at + 1 });
  }
  return { reviews, total, number, pageCount };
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
