import type { ReactNode } from "react";
import { useRankedResults } from "../../browser/use-results.ts";
import { AskInstead, EmptyState } from "../../components/EmptyState.tsx";
import { Faqs } from "../../components/Faqs.tsx";
import { Hero } from "../../components/Hero.tsx";
import { Pagination } from "../../components/Pagination.tsx";
import { RatingBadge, scoreOnScale } from "../../components/Rating.tsx";
import { ReviewCards } from "../../components/ReviewCards.tsx";
import { SearchBox } from "../../components/SearchBox.tsx";
import type { Review } from "../../generated.ts";
import { pageAskedFor, pageQuery } from "../../rules/paging.ts";
import { type Query, withQuery } from "../../rules/query.ts";
import { reviewPage, reviewQuery, STARS } from "../../rules/reviews.ts";
import { counted } from "../../rules/text.ts";
import { usePageData, useScreen, useWords } from "../../screen.ts";
import type { Data } from "./loader.server.ts";
import "./ReviewsPage.css";

export function ReviewsPage(): ReactNode {
  const { pageCounts, faqs, policy } = usePageData<Data>();
  const [{ site, query: typed }, say] = [useScreen(), useWords()];
  // A static host cannot refuse a page past a rating's last, so that one stands in for it.
  const lastPage = pageCounts[STARS.indexOf(Number(typed.rating))] ?? Number.POSITIVE_INFINITY;
  const query = reviewQuery({ ...typed, page: pageQuery(Math.min(pageAskedFor(typed), lastPage)).page });
  const { results, waiting } = useRankedResults(
    query,
    "reviews",
    ({ searchReviews }) => searchReviews,
    (matching: Review[]) => reviewPage(matching, query, site.firm),
  );
  const { items, skipped, total } = results;
  return (
    <div className="reviews-page">
      <Hero lead="Search by place or job, or filter by rating." figure={<Score />} />
      <section className="section results">
        <div className="wrap">
          <h2 className="unseen">Reviews</h2>
          <div className="result-line">
            <SearchBox
              label="Search reviews"
              placeholder="Search reviews..."
              action="/reviews"
              keep={{ rating: query.rating }}
            />
            <StarFilter query={query} />
          </div>
          <p className="count" role="status" id="results">
            {waiting ??
              (total > 0
                ? `Showing ${skipped + 1}-${skipped + items.length} of ${counted(total, "review")}`
                : "0 reviews")}
          </p>
          {total > 0 && <ReviewCards reviews={items} />}
          {total === 0 && !waiting && (
            <EmptyState
              title="No reviews found"
              text="No reviews match your current search criteria. Try adjusting your filters."
              action={{ href: "/reviews", name: "Clear Filters" }}
              after={<AskInstead />}
            />
          )}
          <Pagination of={results} query={query} />
          {policy && (
            <p className="note policy">
              <b>{`${say("reviews.policy")} `}</b>
              {policy}
            </p>
          )}
        </div>
      </section>
      <section className="section tinted">
        <div className="wrap split">
          <div className="stack">
            <h2>{say("reviews.questions")}</h2>
            <p className="lead">{say("reviews.questions_text")}</p>
            <ContactButton subject="Ask the Expert">{say("reviews.questions")}</ContactButton>
          </div>
          {faqs.length > 0 && <Faqs faqs={faqs} />}
        </div>
      </section>
    </div>
  );
}

function Score(): ReactNode {
  const { ratings, reviewUrl } = useScreen().site.firm;
  const [rating] = ratings;
  return (
    <div className="box score stack">
      {rating && <p className="figure">{scoreOnScale(rating)}</p>}
      <RatingBadge />
      <ContactButton subject="Review" href={reviewUrl}>
        Leave a Review
      </ContactButton>
    </div>
  );
}

function ContactButton({
  subject,
  href,
  children,
}: {
  subject: string;
  href?: string | null;
  children: string;
}): ReactNode {
  return (
    <p className="actions">
      <a className="button solid" href={href ?? withQuery("/contact", { subject })}>
        {children}
      </a>
    </p>
  );
}

function StarFilter({ query }: { query: Query }): ReactNode {
  return (
    <nav aria-label="Filter by rating">
      <ul className="chips">
        {[null, ...STARS].map((stars) => (
          <li key={stars}>
            <a
              href={withQuery("/reviews", { q: query.q, rating: stars })}
              aria-current={stars?.toString() === query.rating ? "true" : undefined}
              data-stay=""
            >
              {stars ? counted(stars, "star") : "All"}
            </a>
          </li>
        ))}
      </ul>
    </nav>
  );
}
