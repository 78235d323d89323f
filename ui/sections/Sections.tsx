// The sections that an owner can put on a page. Each folder has one's component, CSS and data.

import type { ComponentType, ReactNode } from "react";
import type { SectionKind } from "../generated.ts";
import { useScreen } from "../screen.ts";
import { Areas } from "./areas/Areas.tsx";
import { Badges } from "./badges/Badges.tsx";
import { Call } from "./call/Call.tsx";
import { Emergency } from "./emergency/Emergency.tsx";
import { Jobs } from "./jobs/Jobs.tsx";
import { Memberships } from "./memberships/Memberships.tsx";
import { PriceList } from "./prices/PriceList.tsx";
import { Questions } from "./questions/Questions.tsx";
import { Reasons } from "./reasons/Reasons.tsx";
import { Reviews } from "./reviews/Reviews.tsx";
import { Services } from "./services/Services.tsx";
import { Shop } from "./shop/Shop.tsx";
import { Team } from "./staff/Team.tsx";
import { Text } from "./text/Text.tsx";

const COMPONENTS: Record<SectionKind, ComponentType<never>> = {
  areas: Areas,
  badges: Badges,
  call: Call,
  emergency: Emergency,
  jobs: Jobs,
  memberships: Memberships,
  prices: PriceList,
  questions: Questions,
  reasons: Reasons,
  reviews: Reviews,
  services: Services,
  shop: Shop,
  staff: Team,
  text: Text,
};

/** Each is one element. */
export function Sections(): ReactNode {
  return useScreen().page.sections?.map(({ kind, title, data }, at) => {
    const Component = COMPONENTS[kind] as ComponentType<{ title?: string }>;
    return <Component key={at} title={title} {...data} />;
  });
}
