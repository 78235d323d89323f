import { type ReactNode, useEffect, useRef } from "react";
import { arrive } from "../browser/arrival.ts";
import { isStuck } from "../browser/use-json.ts";
import { LONGEST_SEARCH } from "../generated.ts";
import type { Query } from "../rules/query.ts";
import { useScreen } from "../screen.ts";
import { Icon } from "./Icon.tsx";

interface Props {
  label: string;
  placeholder: string;
  /** The page that answers the search. If it is this one, typing filters it live. */
  action: string;
  /** Filters that a new search keeps. Everything else, such as the page number, starts again. */
  keep?: Query;
}

export function SearchBox({ label, placeholder, action, keep = {} }: Props): ReactNode {
  const { page, query, setQuery } = useScreen();
  const isLive = action === page.path;
  const search = query.q ?? "";
  const input = useRef<HTMLInputElement>(null);
  const lastSearch = useRef(search);
  const apply = (q: string): void => setQuery({ q, ...keep });

  // The input is uncontrolled, so that text typed before the script arrived survives hydration.
  useEffect(() => {
    if (!isLive || !input.current) return;
    if (search !== lastSearch.current) {
      if (input.current.value !== search) input.current.value = search;
      lastSearch.current = search;
    } else if (input.current.value !== search) {
      apply(input.current.value);
    }
  });

  return (
    // biome-ignore lint/a11y/useSemanticElements: phones from before late 2023 do not know <search>.
    <form
      className="search"
      role="search"
      aria-label={label}
      method="get"
      action={`${action}#results`}
      onSubmit={(event) => {
        if (!isLive) return;
        event.preventDefault();
        // The search is in the address already, and the server can answer it with no more files.
        if (isStuck() && navigator.onLine) return location.reload();
        // Typing has found the results already, but on a phone the keyboard hides them.
        if (matchMedia("(pointer: coarse), (max-width: 45rem)").matches) arrive("#results");
      }}
    >
      <Icon name="search" />
      <input
        ref={input}
        type="search"
        name="q"
        aria-label={label}
        placeholder={placeholder}
        defaultValue={search}
        maxLength={LONGEST_SEARCH}
        autoComplete="off"
        onChange={(event) => isLive && apply(event.target.value)}
      />
      {Object.entries(keep).map(
        ([name, value]) => value && <input key={name} type="hidden" name={name} value={value} />,
      )}
      <button className="button solid" type="submit">
        <Icon name="search" />
        Search
      </button>
    </form>
  );
}

export function LocationSearch(): ReactNode {
  return <SearchBox label="Search locations" placeholder="Search by city name or postcode..." action="/locations" />;
}
