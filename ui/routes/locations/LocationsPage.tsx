import type { ReactNode } from "react";
import { CallButton } from "../../components/Buttons.tsx";
import { CityCards } from "../../components/CityCards.tsx";
import { EmptyState } from "../../components/EmptyState.tsx";
import { Hero, Street } from "../../components/Hero.tsx";
import { PhoneLink } from "../../components/PhoneLink.tsx";
import { LocationSearch } from "../../components/SearchBox.tsx";
import { Closing, Section } from "../../components/Section.tsx";
import { LOCATIONS_BATCH, LOCATIONS_STEP, visibleCount } from "../../rules/locations.ts";
import { withQuery } from "../../rules/query.ts";
import { counted } from "../../rules/text.ts";
import { useFirm, usePageData, useScreen } from "../../screen.ts";
import { Facts, Sentence } from "./Answer.tsx";
import type { Listing } from "./listing.ts";
import type { Data } from "./loader.server.ts";
import { useListing } from "./use-listing.ts";
import "./LocationsPage.css";

export function LocationsPage(): ReactNode {
  const data = usePageData<Data>();
  const { value: listing, waiting } = useListing();
  const end = visibleCount(useScreen().query.show);
  const answer = listing?.answer;
  const count =
    listing &&
    `Showing ${listing.start > 0 ? `${listing.start + 1}-` : ""}${Math.min(end, listing.total)} of ${counted(listing.total, "location")}`;
  const tiles = listing && !answer ? listing.cards : (data.tiles ?? data.listing.cards);
  // Load More moves the page, so what then lies under the finger ignores the second half of a double tap.
  const settling = end > LOCATIONS_STEP ? "settling" : undefined;
  return (
    <>
      <Hero isDark lead="Type your town or postcode to find your nearest locksmith." figure={<Street />}>
        <LocationSearch />
      </Hero>
      <section className="section results">
        <div className="wrap">
          <h2 className="unseen">Locations</h2>
          <div id="results" className="answer">
            <p role="status">{answer ? <Sentence {...answer} search={listing.search} /> : (waiting ?? count)}</p>
            {answer && <Facts {...answer} />}
          </div>
          <div key={end} className={settling}>
            {listing && <Cities {...listing} end={end} />}
          </div>
        </div>
      </section>
      <div key={end} className={settling}>
        <PostcodeAreas tiles={tiles} isPart={data.cityCount > LOCATIONS_BATCH} />
        <CannotFind />
      </div>
    </>
  );
}

function Cities({ search, total, start, cards, end }: Listing & { end: number }): ReactNode {
  if (total === 0) {
    return (
      <EmptyState
        title={`No cities matching "${search}"`}
        text="Try a different search term or browse our main service areas."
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
  const withAreas = tiles.filter((city) => city.postcode);
  if (withAreas.length === 0) return null;
  return (
    <Section title="Postcode areas" more={isPart ? { href: "/sitemap", name: "Every location" } : undefined} isTinted>
      <ul className="tiles">
        {withAreas.map(({ href, name, postcode }) => (
          <li key={href}>
            <a href={href}>
              <b>{postcode}</b>
              {` - ${name}`}
            </a>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function CannotFind(): ReactNode {
  const { officePhone, hours } = useFirm();
  return (
    <Closing
      title="Can't Find Your Location?"
      text="We may still be able to reach you. Tell us where you are, and we will give you a straight answer."
    >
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
