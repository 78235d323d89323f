import { SUBJECTS } from "../../rules/contact.ts";
import { CONTACT, HOME } from "../../server/links.ts";
import type { Loader } from "../../server/loader.ts";
import { locksmithWithAreas } from "../../server/structured-data.ts";

export interface Data {
  areas: string[];
}

export const loader: Loader<Data> = {
  params: ["subject"],
  list: () => [CONTACT, ...SUBJECTS.map((subject) => ({ ...CONTACT, query: { subject }, noindex: true }))],
  load(catalogue) {
    const { firm, cities } = catalogue;
    return {
      path: CONTACT.href,
      title: "Contact Us",
      description: `Ring ${firm.phone.display} for an emergency locksmith, or email ${firm.name} for a quote. Our address, opening hours and service areas.`,
      crumbs: [HOME, CONTACT],
      structuredData: [locksmithWithAreas(catalogue)],
      data: { areas: cities.map((city) => city.name) },
    };
  },
};
