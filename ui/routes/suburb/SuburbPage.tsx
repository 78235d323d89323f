import type { ReactNode } from "react";
import { AboutPlace } from "../../components/AboutPlace.tsx";
import { MoreLink } from "../../components/Buttons.tsx";
import { PlaceHero } from "../../components/Hero.tsx";
import { Links } from "../../components/Links.tsx";
import { LocalServices } from "../../components/LocalServices.tsx";
import { Ticks } from "../../components/Points.tsx";
import { PopularServices } from "../../components/PopularServices.tsx";
import { Block } from "../../components/Section.tsx";
import { ShopBox } from "../../components/Shop.tsx";
import { Box, QuoteBox } from "../../components/Sidebar.tsx";
import { usePageData, useScreen, useWords } from "../../screen.ts";
import type { Data } from "./loader.server.ts";

export function SuburbPage(): ReactNode {
  const { suburb, city, inCity, others, services, inShop, commonServices, popular } = usePageData<Data>();
  const [{ site, page }, say] = [useScreen(), useWords()];
  return (
    <>
      <PlaceHero />
      <div className="section wrap with-sidebar">
        {(suburb.aboutHtml || services.length + inShop.length + commonServices.length > 0) && (
          <div>
            <AboutPlace aboutHtml={suburb.aboutHtml} />
            <LocalServices services={services} inShop={inShop} />
            {commonServices.length > 0 && (
              <Block title={say("town.common_services")}>
                <Ticks items={commonServices} />
              </Block>
            )}
          </div>
        )}
        <div className="sidebar">
          <ShopBox shop={page.branch ?? site.firm.shop} />
          <QuoteBox />
          <Box title={`Elsewhere ${inCity}`}>
            {others.length > 0 && <Links links={others} className="rows" />}
            <MoreLink href={city.href}>{`All ${city.name} areas`}</MoreLink>
          </Box>
        </div>
      </div>
      <PopularServices {...popular} />
    </>
  );
}
