import { Fragment, type ReactNode } from "react";
import { pageNumbers } from "../rules/paging.ts";
import { Icon } from "./Icon.tsx";

interface Props {
  current: number;
  count: number;
  hrefOf: (page: number) => string;
}

export function Pagination({ current, count, hrefOf }: Props): ReactNode {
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
