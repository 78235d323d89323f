import type { Image } from "../../generated.ts";
import { loadSections } from "../../sections/sections.server.ts";
import { HOME } from "../../server/links.ts";
import type { Loader } from "../../server/loader.ts";
import { locksmithWithAreas } from "../../server/structured-data.ts";
import { wordsFor } from "../../server/words.ts";
import { artFor } from "../../themes/art.server.ts";

export interface Data {
  image: Image | null;
  headline: string;
  introduction: string;
}

export const loader: Loader<Data> = {
  words: ["home", "trust"],
  hasSections: true,
  list: () => [HOME],
  load(catalogue) {
    const { firm, wording } = catalogue;
    const { image, headline, introduction } = wording;
    return {
      path: HOME.href,
      title: wordsFor(catalogue)("home.title"),
      description: introduction,
      crumbs: [],
      art: image ? undefined : artFor(catalogue, "tall"),
      hidesEmergencyBanner: true,
      sections: loadSections(catalogue, wording.sections),
      structuredData: [locksmithWithAreas(catalogue), { "@type": "WebSite", name: firm.name, url: `${firm.baseUrl}/` }],
      data: { image, headline, introduction },
    };
  },
};
