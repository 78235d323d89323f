import type { ListData } from "../../browser/use-results.ts";
import type { Faq, Firm, Review } from "../../generated.ts";
import { type Paged, pageAskedFor, pageQueries } from "../../rules/paging.ts";
import { reviewPage, reviewQuery, STARS } from "../../rules/reviews.ts";
import { searchReviews } from "../../rules/search/index.ts";
import { HOME, REVIEWS } from "../../server/links.ts";
import type { Loader } from "../../server/loader.ts";
import { faqPage } from "../../server/structured-data.ts";
import { wordsFor } from "../../server/words.ts";

export interface Data extends ListData<Paged<Review>> {
  /** How many pages each rating has, from five stars down. */
  pageCounts: number[];
  faqs: Faq[];
  policy: string | null;
}

/** Kept for as long as the content is, since only an edit can change them. */
const counted = new WeakMap<Review[], number[]>();

function pageCountsOf(reviews: Review[], firm: Firm): number[] {
  const counts =
    counted.get(reviews) ?? STARS.map((stars) => reviewPage(reviews, { rating: String(stars) }, firm).pageCount);
  counted.set(reviews, counts);
  return counts;
}

export const loader: Loader<Data> = {
  words: ["reviews", "trust"],
  params: ["q", "rating", "page"],
  searchFile: ({ reviews }) => reviews,
  list({ reviews, firm }) {
    if (reviews.length === 0) return [];
    const filters = [{}, ...STARS.map((stars) => ({ rating: String(stars) }))];
    return filters.flatMap((filter) =>
      pageQueries(reviewPage(reviews, filter, firm).pageCount).map((page) => ({
        href: REVIEWS.href,
        query: { ...filter, ...page },
        noindex: "rating" in filter,
      })),
    );
  },
  load(catalogue, { query }) {
    const [{ firm, reviews, faqs, wording }, say] = [catalogue, wordsFor(catalogue)];
    const answered = reviewQuery(query);
    const results = reviewPage(searchReviews(reviews, answered.q), answered, firm);
    if (reviews.length === 0 || pageAskedFor(query) > results.pageCount) return null;
    const pageCounts = pageCountsOf(reviews, firm);
    return {
      path: REVIEWS.href,
      title: say("reviews.title"),
      description: say("reviews.description"),
      crumbs: [HOME, REVIEWS],
      pageCount: reviewPage(reviews, {}, firm).pageCount,
      structuredData: faqPage(faqs),
      data: { answered, results, pageCounts, faqs, policy: wording.reviewsPolicy },
    };
  },
};
