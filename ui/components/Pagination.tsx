import { Fragment, type ReactNode } from "react";
import { type Paged, pageNumbers } from "../rules/paging.ts";
import { type Query, withQuery } from "../rules/query.ts";
import { useScreen } from "../screen.ts";
import { Icon } from "./Icon.tsx";

export function Pagination({
  of: { number: current, pageCount: count },
  query,
}: {
  of: Paged<unknown>;
  query: Query;
}): ReactNode {
  const { path } = useScreen().page;
  const hrefOf = (number: number): string =>
    `${withQuery(path, { ...query, page: number > 1 ? number : null })}#results`;
  if (count < 2) return null;
  const numbers = pageNumbers(current, count);
  return (
    <nav className="pagination" aria-label="Pages">
      {current > 1 && (
        <a href={hrefOf(current - 1)} rel="prev" aria-label="Previous page">
          <Icon name="back" />
        </a>
      )}
      {numbers.map((number, at) => (
        <Fragment key={number}>
          {number - (numbers[at - 1] ?? 0) > 1 && <span>…</span>}
          <a href={hrefOf(number)} aria-label={`Page ${number}`} aria-current={number === current ? "page" : undefined}>
            {number}
          </a>
        </Fragment>
      ))}
      {current < count && (
        <a href={hrefOf(current + 1)} rel="next" aria-label="Next page">
          <Icon name="next" />
        </a>
      )}
    </nav>
  );
}
