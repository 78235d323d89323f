import type { CityCardData } from "../../components/CityCards.tsx";
import type { ServiceCardData } from "../../components/ServiceCards.tsx";
import type { Accreditation, Image, Point } from "../../generated.ts";
import type { LinkTo } from "../../page.ts";
import { keepsHours } from "../../rules/schedule.ts";
import { categoryLink, cityCard, HOME, serviceCard } from "../../server/links.ts";
import type { Loader } from "../../server/loader.ts";
import { locksmithWithAreas } from "../../server/structured-data.ts";

const SHOWN = { chips: 4, services: 6, cities: 3 };

export interface Data {
  eyebrow: string;
  image: Image | null;
  headline: string;
  introduction: string;
  badges: Point[];
  accreditations: Accreditation[];
  chips: LinkTo[];
  services: ServiceCardData[];
  whyChoose: Point[];
  cities: CityCardData[];
}

export const loader: Loader<Data> = {
  list: () => [HOME],
  load(catalogue) {
    const { firm, wording, trust, stockedCategories, services, cities } = catalogue;
    const local = keepsHours(firm.hours) ? `Locksmith in ${firm.address.town}` : null;
    return {
      path: HOME.href,
      title: local ?? `Emergency Locksmith, ${firm.hours.emergency}`,
      description: wording.introduction,
      crumbs: [],
      hidesEmergencyBanner: true,
      structuredData: [locksmithWithAreas(catalogue), { "@type": "WebSite", name: firm.name, url: `${firm.baseUrl}/` }],
      data: {
        eyebrow: local ?? `${firm.hours.emergency} emergency locksmith`,
        image: wording.image,
        headline: wording.headline,
        introduction: wording.introduction,
        badges: trust.badges,
        accreditations: trust.accreditations,
        chips: stockedCategories.slice(0, SHOWN.chips).map(categoryLink),
        services: services.slice(0, SHOWN.services).map(serviceCard),
        whyChoose: wording.whyChoose,
        cities: cities.slice(0, SHOWN.cities).map(cityCard),
      },
    };
  },
};
