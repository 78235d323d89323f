import type { ChosenSection, SectionKind } from "../generated.ts";
import type { ShownSection } from "../page.ts";
import type { Catalogue } from "../server/catalogue.ts";
import { loader as areas } from "./areas/loader.server.ts";
import { loader as badges } from "./badges/loader.server.ts";
import { loader as call } from "./call/loader.server.ts";
import { loader as emergency } from "./emergency/loader.server.ts";
import { loader as jobs } from "./jobs/loader.server.ts";
import { loader as memberships } from "./memberships/loader.server.ts";
import { loader as prices } from "./prices/loader.server.ts";
import { loader as questions } from "./questions/loader.server.ts";
import { loader as reasons } from "./reasons/loader.server.ts";
import { loader as reviews } from "./reviews/loader.server.ts";
import { loader as services } from "./services/loader.server.ts";
import { loader as shop } from "./shop/loader.server.ts";
import { loader as staff } from "./staff/loader.server.ts";
import { loader as text } from "./text/loader.server.ts";

/** What each `sections/<kind>/loader.server.ts` exports. */
export interface SectionLoader<Data extends object> {
  /** The groups of phrases that it uses, beyond those of the layout. */
  words?: string[];
  /** `null` when there is nothing to show. `all` are the page's sections. */
  load(catalogue: Catalogue, section: ChosenSection, all: ChosenSection[]): Data | null;
}

/** A section's props: its data, and the owner's heading. */
export type Titled<Data> = Data & { title?: string };

const LOADERS: Record<SectionKind, SectionLoader<object>> = {
  areas,
  badges,
  call,
  emergency,
  jobs,
  memberships,
  prices,
  questions,
  reasons,
  reviews,
  services,
  shop,
  staff,
  text,
};

export function loadSections(catalogue: Catalogue, all: ChosenSection[]): ShownSection[] {
  return all.flatMap((section) => {
    const data = LOADERS[section.kind].load(catalogue, section, all);
    return data ? { kind: section.kind, title: section.title ?? undefined, data } : [];
  });
}

export function wordGroupsOf(sections: ShownSection[] = []): string[] {
  return sections.flatMap(({ kind }) => LOADERS[kind].words ?? []);
}
