import type { ReactNode } from "react";
import { CityCards } from "../../components/CityCards.tsx";
import { LocationSearch } from "../../components/SearchBox.tsx";
import { Section } from "../../components/Section.tsx";
import { useWords } from "../../screen.ts";
import type { Titled } from "../sections.server.ts";
import type { Data } from "./loader.server.ts";

export function Areas({ title, cities }: Titled<Data>): ReactNode {
  const say = useWords();
  return (
    <Section id="postcode" title={title ?? say("home.areas")} more={{ href: "/locations", name: "View All Locations" }}>
      <LocationSearch />
      <CityCards cities={cities} />
    </Section>
  );
}
