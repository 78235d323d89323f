import { type ReactNode, useId } from "react";
import { Button } from "../components/Button.tsx";

/** Rows on a page. A longer list also gets a search. */
export const PAGE = 20;

export function matches(text: string, query: string): boolean {
  const lower = text.toLowerCase();
  return query
    .toLowerCase()
    .split(/\s+/)
    .every((word) => lower.includes(word));
}

interface SearchProps {
  label: string;
  query: string;
  found: number;
  onChange(query: string): void;
}

export function Search({ label, query, found, onChange }: SearchProps): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input id={id} type="search" value={query} onChange={(event) => onChange(event.target.value)} />
      <p className="hint form-messages" role="status">
        {query && `${found || "Nothing"} found`}
      </p>
    </div>
  );
}

/** `page`, or the last one if the list has shrunk. */
export const pageWithin = (page: number, count: number): number =>
  Math.max(0, Math.min(page, Math.ceil(count / PAGE) - 1));

export function onPage<T>(all: T[], page: number): T[] {
  const start = pageWithin(page, all.length) * PAGE;
  return all.slice(start, start + PAGE);
}

export function Pager(props: { page: number; count: number; onChange(page: number): void }): ReactNode {
  const { count, onChange } = props;
  const page = pageWithin(props.page, count);
  if (count <= PAGE) return null;
  const turn = (name: string, to: number): ReactNode => (
    <Button
      label={name}
      aria-disabled={pageWithin(to, count) !== to}
      onClick={(event) => {
        onChange(pageWithin(to, count));
        event.currentTarget.parentElement?.previousElementSibling?.scrollIntoView();
      }}
    />
  );
  return (
    <div className="form-pager">
      {turn("Previous", page - 1)}
      <span role="status">
        {page * PAGE + 1} to {Math.min(count, (page + 1) * PAGE)} of {count.toLocaleString("en-GB")}
      </span>
      {turn("Next", page + 1)}
    </div>
  );
}
