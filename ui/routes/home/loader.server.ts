import type { CityCardData } from "../../components/CityCards.tsx";
import type { ServiceCardData } from "../../components/ServiceCards.tsx";
import type { Accreditation, Image, Point } from "../../generated.ts";
import type { LinkTo } from "../../page.ts";
import { artFor } from "../../server/art.ts";
import { categoryLink, cityCard, HOME, serviceCard } from "../../server/links.ts";
import type { Loader } from "../../server/loader.ts";
import { locksmithWithAreas } from "../../server/structured-data.ts";
import { wordsFor } from "../../server/words.ts";

const SHOWN = { chips: 4, services: 6, cities: 3 };

export interface Data {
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
  words: ["home", "shop", "trust"],
  list: () => [HOME],
  load(catalogue) {
    const { firm, wording, trust, stockedCategories, services, cities } = catalogue;
    return {
      path: HOME.href,
      title: wordsFor(catalogue)("home.title"),
      description: wording.introduction,
      crumbs: [],
      art: wording.image ? undefined : artFor(firm, "tall"),
      hidesEmergencyBanner: true,
      structuredData: [locksmithWithAreas(catalogue), { "@type": "WebSite", name: firm.name, url: `${firm.baseUrl}/` }],
      data: {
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
