import type { ReactNode } from "react";
import { AboutPlace } from "../../components/AboutPlace.tsx";
import { MoreLink } from "../../components/Buttons.tsx";
import { PlaceHero } from "../../components/Hero.tsx";
import { Links } from "../../components/Links.tsx";
import { LocalServices } from "../../components/LocalServices.tsx";
import { Ticks } from "../../components/Points.tsx";
import { PopularServices } from "../../components/PopularServices.tsx";
import { Block } from "../../components/Section.tsx";
import { Box, BranchBox, QuoteBox } from "../../components/Sidebar.tsx";
import { usePageData } from "../../screen.ts";
import type { Data } from "./loader.server.ts";

export function SuburbPage(): ReactNode {
  const { suburb, city, others, services, commonServices, popular } = usePageData<Data>();
  return (
    <>
      <PlaceHero name={suburb.name} />
      <div className="section wrap with-sidebar">
        {(suburb.aboutHtml || services.length + commonServices.length > 0) && (
          <div>
            <AboutPlace name={suburb.name} aboutHtml={suburb.aboutHtml} />
            <LocalServices place={suburb.name} services={services} />
            {commonServices.length > 0 && (
              <Block title="Common services">
                <Ticks items={commonServices} />
              </Block>
            )}
          </div>
        )}
        <div className="sidebar">
          <BranchBox />
          <QuoteBox />
          <Box title={`Elsewhere in ${city.name}`}>
            {others.length > 0 && <Links links={others} className="rows" />}
            <MoreLink href={city.href}>{`All ${city.name} areas`}</MoreLink>
          </Box>
        </div>
      </div>
      <PopularServices services={popular} />
    </>
  );
}
