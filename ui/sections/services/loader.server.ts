import type { ServiceCardData } from "../../components/ServiceCards.tsx";
import type { LinkTo } from "../../page.ts";
import { categoryLink, serviceCard } from "../../server/links.ts";
import type { SectionLoader } from "../sections.server.ts";

const SHOWN = { chips: 4, services: 6 };

export interface Data {
  chips: LinkTo[];
  services: ServiceCardData[];
}

export const loader: SectionLoader<Data> = {
  words: ["home"],
  load({ services, service, stockedCategories }, { services: slugs }) {
    const isChosen = slugs.length > 0;
    const shown = isChosen
      ? [...new Set(slugs)].flatMap((slug) => service.get(slug) ?? [])
      : services.slice(0, SHOWN.services);
    if (shown.length === 0) return null;
    return {
      chips: isChosen ? [] : stockedCategories.slice(0, SHOWN.chips).map(categoryLink),
      services: shown.map(serviceCard),
    };
  },
};
