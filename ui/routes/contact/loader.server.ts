import type { Branch } from "../../generated.ts";
import { SUBJECTS } from "../../rules/contact.ts";
import { CONTACT, HOME } from "../../server/links.ts";
import type { Loader } from "../../server/loader.ts";
import { branchLocksmith, locksmithWithAreas } from "../../server/structured-data.ts";

export interface Data {
  /** With `services`, all that a quote may name: an export has one file for every query. */
  areas: { slug: string; name: string; branch?: string; suburbs: string[] }[];
  services: { slug: string; title: string }[];
  branches: Branch[];
}

export const loader: Loader<Data> = {
  params: ["subject", "service", "place"],
  list: () => [CONTACT, ...SUBJECTS.map((subject) => ({ ...CONTACT, query: { subject }, noindex: true }))],
  load(catalogue) {
    const { firm, cities, services, branches } = catalogue;
    return {
      path: CONTACT.href,
      title: "Contact Us",
      description: `How to reach ${firm.name} in an emergency or for a quote, with our hours and service areas.`,
      crumbs: [HOME, CONTACT],
      structuredData: [locksmithWithAreas(catalogue), ...branches.map((branch) => branchLocksmith(catalogue, branch))],
      data: {
        areas: cities.map(({ slug, name, branch, suburbs }) => ({
          slug,
          name,
          branch: branch ?? undefined,
          suburbs: suburbs.map((suburb) => suburb.name),
        })),
        services: services.map(({ slug, title }) => ({ slug, title })),
        branches,
      },
    };
  },
};
