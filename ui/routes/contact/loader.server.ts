import type { Branch } from "../../generated.ts";
import { SUBJECTS } from "../../rules/contact.ts";
import { CONTACT, HOME } from "../../server/links.ts";
import type { Loader } from "../../server/loader.ts";
import { branchLocksmith, locksmithWithAreas } from "../../server/structured-data.ts";

export interface Data {
  areas: string[];
  branches: Branch[];
}

export const loader: Loader<Data> = {
  params: ["subject"],
  list: () => [CONTACT, ...SUBJECTS.map((subject) => ({ ...CONTACT, query: { subject }, noindex: true }))],
  load(catalogue) {
    const { firm, cities, branches } = catalogue;
    return {
      path: CONTACT.href,
      title: "Contact Us",
      description: `How to reach ${firm.name} in an emergency or for a quote, with our hours and service areas.`,
      crumbs: [HOME, CONTACT],
      structuredData: [locksmithWithAreas(catalogue), ...branches.map((branch) => branchLocksmith(catalogue, branch))],
      data: { areas: cities.map((city) => city.name), branches },
    };
  },
};
