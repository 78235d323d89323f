import type { ReactNode } from "react";
import { EmptyState } from "../../components/EmptyState.tsx";
import { Faqs } from "../../components/Faqs.tsx";
import { Hero } from "../../components/Hero.tsx";
import { Pagination } from "../../components/Pagination.tsx";
import { RatingBadge } from "../../components/Rating.tsx";
import { ReviewCards } from "../../components/ReviewCards.tsx";
import { SearchBox } from "../../components/SearchBox.tsx";
import { withQuery } from "../../rules/query.ts";
import { REVIEWS_PER_PAGE, type ReviewFilter, reviewFilter, reviewPage } from "../../rules/reviews.ts";
import { counted } from "../../rules/text.ts";
import { usePageData, useScreen } from "../../screen.ts";
import type { Data } from "./loader.server.ts";
import "./ReviewsPage.css";

export function ReviewsPage(): ReactNode {
  const { reviews, faqs, policy } = usePageData<Data>();
  const { site, query } = useScreen();
  const filter = reviewFilter(query);
  const { reviews: shown, total, number, pageCount } = reviewPage(reviews, filter, site.firm);
  const first = (number - 1) * REVIEWS_PER_PAGE + 1;
  const hrefOf = (page: number): string =>
    `${withQuery("/reviews", { q: filter.search, rating: filter.stars, page: page > 1 ? page : null })}#results`;
  return (
    <>
      <Hero lead="Search by place or job, or filter by rating." figure={<Score />} />
      <section className="section results">
        <div className="wrap">
          <h2 className="unseen">Reviews</h2>
          <div className="result-line">
            <SearchBox
              label="Search reviews"
              placeholder="Search reviews..."
              action="/reviews"
              keep={{ rating: filter.stars?.toString() }}
            />
            <StarFilter filter={filter} />
          </div>
          <p className="count" role="status" id="results">
            {total > 0 ? `Showing ${first}-${first + shown.length - 1} of ${counted(total, "review")}` : "0 reviews"}
          </p>
          {total > 0 ? (
            <ReviewCards reviews={shown} />
          ) : (
            <EmptyState
              title="No reviews found"
              text="No reviews match your current search criteria. Try adjusting your filters."
              action={{ href: "/reviews", name: "Clear Filters" }}
            />
          )}
          <Pagination current={number} count={pageCount} hrefOf={hrefOf} />
          {policy && (
            <p className="note policy">
              <b>How we publish reviews. </b>
              {policy}
            </p>
          )}
        </div>
      </section>
      <section className="section tinted">
        <div className="wrap split">
          <div className="stack">
            <h2>Ask the Expert</h2>
            <p className="lead">Have a question about locks or security? Send it to us.</p>
            <ContactButton subject="Ask the Expert">Ask the Expert</ContactButton>
          </div>
          {faqs.length > 0 && <Faqs faqs={faqs} />}
        </div>
      </section>
    </>
  );
}

function Score(): ReactNode {
  const { rating, reviewUrl } = useScreen().site.firm;
  return (
    <div className="box score stack">
      {rating && <p className="figure">{`${rating.score}/5`}</p>}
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

function StarFilter({ filter }: { filter: ReviewFilter }): ReactNode {
  return (
    <nav aria-label="Filter by rating">
      <ul className="chips">
        {[null, 5, 4, 3, 2, 1].map((stars) => (
          <li key={stars}>
            <a
              href={withQuery("/reviews", { q: filter.search, rating: stars })}
              aria-current={stars === filter.stars ? "true" : undefined}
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
