import { ChevronDown } from "lucide";
import { type ReactNode, useContext, useEffect, useState } from "react";
import { Icon } from "../components/Icon.tsx";
import { getAt } from "../paths.ts";
import { useOverview } from "../store/index.ts";
import { matches, Search } from "./Finder.tsx";
import { messagesWithin, type PartProps, ShowPage, useReveal } from "./form.ts";
import { Phrase, type Said } from "./Phrase.tsx";
import { asText, shownProperties } from "./shape.ts";
import { wordsOf } from "./summary.ts";
import "./phrases.css";

/** A search that finds more leaves its groups folded. */
const MOST_UNFOLDED = 25;

/** How the address starts of a page that shows each group. The home page shows the rest. */
const SHOWN_AT: Record<string, string> = {
  prices: "/services/",
  price_list: "/services",
  quote: "/services/",
  shop: "/contact",
  services: "/services",
  service: "/services/",
  town: "/locations/",
  areas: "/locations",
  contact: "/contact",
  reviews: "/reviews",
  about: "/about",
  other: "/blog",
};

/** Every heading and sentence that this firm's site says, by page. */
export function Phrases({ form, schema, path, value }: PartProps): ReactNode {
  const overview = useOverview();
  const groups = shownProperties(schema).map(([name, group]) => ({
    name,
    title: group.title ?? "",
    phrases: shownProperties(group).map(([phrase, part]): Said => {
      const [key, own] = [`${name}.${phrase}`, asText(getAt(value, [name, phrase]))];
      return { key, path: [...path, name, phrase], schema: part, own, usual: overview.phrases[key] ?? "" };
    }),
  }));
  const [query, setQuery] = useState("");
  // Kept as it was found, or a phrase would vanish as the words that found it were changed.
  const [found, setFound] = useState<string[]>();
  const [open, setOpen] = useState<string[]>([]);
  const [showsAll, setShowsAll] = useState(false);
  const [ownAtFirst] = useState(groups.flatMap(({ phrases }) => phrases.flatMap(({ key, own }) => (own ? key : []))));
  useReveal(path, ([group]) => {
    if (group === undefined) return;
    setOpen([String(group)]);
    setQuery("");
    setFound(undefined);
  });

  const showPage = useContext(ShowPage);
  const start = SHOWN_AT[open.at(-1) ?? ""];
  const page = start && overview.choices.link?.find(({ value }) => value.startsWith(start))?.value;
  useEffect(() => {
    showPage(page);
    return () => showPage(undefined);
  }, [showPage, page]);

  const applies = ({ key, own, usual }: Said): boolean => Boolean(own || usual) || ownAtFirst.includes(key);
  function search(text: string, inAll: boolean): void {
    const hits = groups.flatMap(({ name, title, phrases }) => {
      const words = ({ schema, own, usual }: Said): string =>
        [title, schema.title, ...[own, usual].flatMap((it) => wordsOf(schema, it, overview))].join(" ");
      return phrases
        .filter((it) => (inAll || applies(it)) && matches(words(it), text))
        .map(({ key }) => ({ name, key }));
    });
    setQuery(text);
    setShowsAll(inAll);
    setFound(text ? hits.map(({ key }) => key) : undefined);
    if (text || query) setOpen(text && hits.length <= MOST_UNFOLDED ? hits.map(({ name }) => name) : []);
  }

  return (
    <div className="stack">
      <p>Your site already says all of these. Change any of them to your own words.</p>
      <Search
        label="Find a heading or sentence"
        query={query}
        found={found?.length ?? 0}
        onChange={(text) => search(text, showsAll)}
      />
      <ul className="form-items form-phrases">
        {groups.map(({ name, title, phrases }) => {
          const shown = phrases.filter((it) => (found ? found.includes(it.key) : showsAll || applies(it)));
          if (shown.length === 0) return null;
          const [isOpen, changed] = [open.includes(name), shown.filter(({ own }) => own).length];
          const toggle = (): void => setOpen(isOpen ? open.filter((other) => other !== name) : [...open, name]);
          return (
            <li key={name} className="form-item">
              <button type="button" className="form-fold" aria-expanded={isOpen} onClick={toggle}>
                <span className="form-summary">
                  <strong>{title}</strong>
                </span>
                {changed > 0 && <span className="tag">{changed} changed</span>}
                {messagesWithin(form, [...path, name]).length > 0 && (
                  <span className="tag form-flag">Needs a look</span>
                )}
                <Icon icon={ChevronDown} />
              </button>
              {isOpen && (
                <div className="form-opened form-parts">
                  {shown.map((phrase) => (
                    <Phrase key={phrase.key} {...{ form, phrase }} />
                  ))}
                </div>
              )}
            </li>
          );
        })}
      </ul>
      <label className="form-tick">
        <input type="checkbox" checked={showsAll} onChange={({ target }) => search(query, target.checked)} />
        Also show those that your site does not use
      </label>
    </div>
  );
}
