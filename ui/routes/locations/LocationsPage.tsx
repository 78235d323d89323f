import type { ReactNode } from "react";
import { CallButton } from "../../components/Buttons.tsx";
import { type CityCardData, CityCards } from "../../components/CityCards.tsx";
import { EmptyState } from "../../components/EmptyState.tsx";
import { Hero, Street } from "../../components/Hero.tsx";
import { PhoneLink } from "../../components/PhoneLink.tsx";
import { LocationSearch } from "../../components/SearchBox.tsx";
import { Closing, Section } from "../../components/Section.tsx";
import { LOCATIONS_STEP, searchCities, visibleCount } from "../../rules/locations.ts";
import { withQuery } from "../../rules/query.ts";
import { counted } from "../../rules/text.ts";
import { useFirm, usePageData, useScreen } from "../../screen.ts";
import type { Data } from "./loader.server.ts";

export function LocationsPage(): ReactNode {
  const { cities } = usePageData<Data>();
  const { query } = useScreen();
  const search = query.q?.trim() ?? "";
  const found = searchCities(cities, search);
  const shown = found.slice(0, visibleCount(query.show));
  const more = withQuery("/locations", { q: search, show: shown.length + LOCATIONS_STEP });
  const count =
    found.length > 0 ? `Showing ${shown.length} of ${counted(found.length, "location")}` : "No locations found";
  return (
    <>
      <Hero isDark lead="Type your town or postcode to find your nearest locksmith." figure={<Street />}>
        <LocationSearch />
      </Hero>
      <section className="section results">
        <div className="wrap">
          <h2 className="unseen">Locations</h2>
          <div className="result-line">
            <p role="status">{search && found.length === 1 ? `Yes, we cover ${found[0]?.name}` : count}</p>
            {search && <CallButton />}
          </div>
          {found.length > 0 ? (
            <CityCards cities={shown} />
          ) : (
            <EmptyState
              title={`No cities matching "${search}"`}
              text="Try a different search term or browse our main service areas."
              action={{ href: "/locations", name: "View All Locations" }}
            />
          )}
          {shown.length < found.length && (
            <p className="actions centred">
              <a className="button" href={`${more}#city-${shown.length + 1}`}>
                Load More Locations
              </a>
            </p>
          )}
        </div>
      </section>
      <PostcodeAreas cities={cities} />
      <CannotFind />
    </>
  );
}

function PostcodeAreas({ cities }: { cities: CityCardData[] }): ReactNode {
  const withAreas = cities.filter((city) => city.postcodeAreas.length > 0);
  if (withAreas.length === 0) return null;
  return (
    <Section title="Postcode areas" isTinted>
      <ul className="postcodes">
        {withAreas.map(({ href, name, postcodeAreas: [area] }) => (
          <li key={href}>
            <a href={href}>
              <b>{area}</b>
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
