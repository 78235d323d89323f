import type { Faq, Review } from "../../generated.ts";
import { reviewFilter, reviewPage } from "../../rules/reviews.ts";
import { HOME, REVIEWS } from "../../server/links.ts";
import type { Loader } from "../../server/loader.ts";
import { faqPage } from "../../server/structured-data.ts";

export interface Data {
  reviews: Review[];
  faqs: Faq[];
  policy: string | null;
}

export const loader: Loader<Data> = {
  params: ["q", "rating", "page"],
  list({ reviews, firm }) {
    if (reviews.length === 0) return [];
    const { pageCount } = reviewPage(reviews, reviewFilter({}), firm);
    return Array.from({ length: pageCount }, (_, at) =>
      at === 0 ? REVIEWS : { ...REVIEWS, query: { page: String(at + 1) } },
    );
  },
  load({ firm, reviews, faqs, wording }, { query }) {
    const filter = reviewFilter(query);
    if (reviews.length === 0 || filter.page > reviewPage(reviews, filter, firm).pageCount) return null;
    return {
      path: REVIEWS.href,
      title: "Customer Reviews",
      description: `What customers say about ${firm.name}. Search the reviews by place or job, or filter them by rating.`,
      crumbs: [HOME, REVIEWS],
      pageCount: reviewPage(reviews, reviewFilter({}), firm).pageCount,
      structuredData: faqPage(faqs),
      data: { reviews, faqs, policy: wording.reviewsPolicy },
    };
  },
};
