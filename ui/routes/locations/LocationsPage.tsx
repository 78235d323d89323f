import type { ReactNode } from "react";
import { useResults } from "../../browser/use-results.ts";
import { CallButton } from "../../components/Buttons.tsx";
import { CityCards } from "../../components/CityCards.tsx";
import { EmergencyBanner } from "../../components/EmergencyBanner.tsx";
import { EmptyState } from "../../components/EmptyState.tsx";
import { Here } from "../../components/Here.tsx";
import { Hero, Street } from "../../components/Hero.tsx";
import { PhoneLink } from "../../components/PhoneLink.tsx";
import { LocationSearch } from "../../components/SearchBox.tsx";
import { Closing, Section } from "../../components/Section.tsx";
import type { CoveredCity } from "../../rules/coverage.ts";
import { LOCATIONS_BATCH, LOCATIONS_STEP, visibleCount } from "../../rules/locations.ts";
import { withQuery } from "../../rules/query.ts";
import { counted } from "../../rules/text.ts";
import { useFirm, usePageData, useScreen, useWords } from "../../screen.ts";
import { Facts, factsOf, Sentence } from "./Answer.tsx";
import { type Listing, listingOf, tidied } from "./listing.ts";
import type { Data } from "./loader.server.ts";
import { useUncoveredCount } from "./use-uncovered-count.ts";
import "./LocationsPage.css";

export function LocationsPage(): ReactNode {
  const data = usePageData<Data>();
  const [{ query }, say] = [useScreen(), useWords()];
  const wanted = tidied(query, data.cityCount);
  const { results, waiting } = useResults(wanted, "locations", (file: CoveredCity[]) => listingOf(file, wanted));
  const { start, total, cards } = results;
  const search = wanted.q ?? "";
  const end = visibleCount(query.show);
  // The last answer must not pass for the answer to what has been typed since.
  const answer = !waiting && results.answer;
  useUncoveredCount(search, answer || undefined);
  const facts = answer ? factsOf(answer) : undefined;
  const count = `Showing ${start > 0 ? `${start + 1}-` : ""}${Math.min(end, total)} of ${counted(total, "location")}`;
  const tiles = results.answer ? (data.tiles ?? data.results.cards) : cards;
  // Load More moves the page, so what then lies under the finger ignores the second half of a double tap.
  const settling = end > LOCATIONS_STEP ? "settling" : undefined;
  return (
    <>
      <Hero isDark lead={say("areas.introduction")} figure={<Street />}>
        <LocationSearch />
      </Hero>
      <section className="section results">
        <div className="wrap">
          <h2 className="unseen">Locations</h2>
          <div id="results" className="answer">
            <p role="status">{answer ? <Sentence {...answer} search={search} /> : (waiting ?? count)}</p>
            {answer && (
              <Here facts={facts}>
                <Facts {...answer} />
              </Here>
            )}
          </div>
          <div key={end} className={settling}>
            {!waiting && <Cities {...results} search={search} end={end} />}
          </div>
        </div>
      </section>
      <div key={end} className={settling}>
        <PostcodeAreas tiles={tiles} isPart={data.cityCount > LOCATIONS_BATCH} />
        <CannotFind />
      </div>
      <Here facts={facts}>
        <EmergencyBanner />
      </Here>
    </>
  );
}

function Cities({ search, total, start, cards, end }: Listing & { search: string; end: number }): ReactNode {
  const [{ widerArea }, say] = [useFirm(), useWords()];
  if (total === 0) {
    // Below "We work throughout Scotland", it would read as a refusal.
    if (widerArea) return null;
    return (
      <EmptyState
        title={`No cities matching "${search}"`}
        text={say("areas.no_match")}
        action={{ href: "/locations", name: "View All Locations" }}
      />
    );
  }
  const showing = (show: number): string => withQuery("/locations", { q: search, show });
  const next = end % LOCATIONS_BATCH === 0 ? "results" : `city-${end - start + 1}`;
  return (
    <>
      <CityCards cities={cards.slice(0, end - start)} />
      {(start > 0 || end < total) && (
        <p className="actions centred">
          {start > 0 && (
            <a className="button" href={`${showing(start)}#results`}>
              Earlier Locations
            </a>
          )}
          {end < total && (
            <a className="button" href={`${showing(end + LOCATIONS_STEP)}#${next}`}>
              Load More Locations
            </a>
          )}
        </p>
      )}
    </>
  );
}

function PostcodeAreas({ tiles, isPart }: { tiles: NonNullable<Data["tiles"]>; isPart: boolean }): ReactNode {
  const [{ sample }, say] = [useFirm(), useWords()];
  const withAreas = tiles.filter((city) => city.postcode);
  if (withAreas.length === 0) return null;
  // Only a live site's sitemap lists them all.
  const more = isPart && !sample ? { href: "/sitemap", name: "Every location" } : undefined;
  return (
    <Section title={say("areas.postcodes")} more={more} isTinted>
      <ul className="tiles">
        {withAreas.map(({ href, name, postcode }) => (
          <li key={href}>
            <a href={href}>{`${postcode} - ${name}`}</a>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function CannotFind(): ReactNode {
  const [{ officePhone, hours }, say] = [useFirm(), useWords()];
  return (
    <Closing title={say("areas.closing_title")} text={say("areas.closing_text")}>
      <p className="actions">
        <a className="button" href="/contact">
          Contact Us
        </a>
        {!officePhone && <CallButton />}
      </p>
      {officePhone && (
        <p>
          {"Office: "}
          <PhoneLink phone={officePhone} />
          {`, ${hours.office?.days}, ${hours.office?.times}`}
        </p>
      )}
    </Closing>
  );
}
