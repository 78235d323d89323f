import type { Branch, Person, Service } from "../../generated.ts";
import type { PageFacts } from "../../page.ts";
import { SUBJECTS } from "../../rules/contact.ts";
import type { Named } from "../../rules/words.ts";
import type { Catalogue } from "../../server/catalogue.ts";
import { CONTACT, HOME } from "../../server/links.ts";
import type { Loader } from "../../server/loader.ts";
import { branchLocksmith, locksmithWithAreas } from "../../server/structured-data.ts";
import { wordsFor } from "../../server/words.ts";
import { withOwnWords } from "../service/loader.server.ts";

export interface Data {
  /** With `services`, all that a quote may name: an export has one file for every query. */
  areas: (Named & { slug: string; branch?: string; suburbs: (string | Named)[] })[];
  services: { slug: string; title: string; facts?: PageFacts }[];
  branches: Branch[];
  /** Only for a firm with no about page, and no section for them. */
  staff: Person[];
}

/** What to send for this service, if it differs. */
function quoteFacts(service: Service): PageFacts | undefined {
  const own = withOwnWords(service).words ?? {};
  const words = Object.entries(own).filter(([key]) => key === "quote.what_to_send" || key === "quote.message_end");
  return words.length > 0 ? { words: Object.fromEntries(words) } : undefined;
}

function isStaffShown({ wording, pages }: Catalogue): boolean {
  return (
    [wording, ...pages].some(({ sections }) => sections.some(({ kind }) => kind === "staff")) ||
    pages.some(({ slug }) => slug === "about")
  );
}

export const loader: Loader<Data> = {
  words: ["contact", "quote", "shop", "price_list", "about"],
  params: ["subject", "service", "place"],
  list: () => [CONTACT, ...SUBJECTS.map((subject) => ({ ...CONTACT, query: { subject }, noindex: true }))],
  load(catalogue) {
    const { cities, services, branches, trust } = catalogue;
    const say = wordsFor(catalogue);
    return {
      path: CONTACT.href,
      title: say("contact.title"),
      description: say("contact.description"),
      crumbs: [HOME, CONTACT],
      structuredData: [locksmithWithAreas(catalogue), ...branches.map((branch) => branchLocksmith(catalogue, branch))],
      data: {
        areas: cities.map(({ slug, name, where, branch, suburbs }) => ({
          slug,
          name,
          where: where ?? undefined,
          branch: branch ?? undefined,
          suburbs: suburbs.map(({ name, where }) => (where ? { name, where } : name)),
        })),
        services: services.map((service) => ({ slug: service.slug, title: service.title, facts: quoteFacts(service) })),
        staff: isStaffShown(catalogue) ? [] : trust.staff,
        branches,
      },
    };
  },
};
