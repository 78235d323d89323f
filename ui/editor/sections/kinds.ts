// What the editor knows about each kind of section.

import type { SectionKind } from "../../generated.ts";
import { asFields, asText, fixedChoices } from "../forms/shape.ts";
import { type Json, type Kind, REVIEWS, SETTINGS, WORDING } from "../generated.ts";
import { editLink } from "../paths.ts";
import type { Schema } from "../schema.ts";

export const FIELD = "section";

export const hasSections = (kind: Kind): boolean => kind === "wording" || kind === "page";

export const isSectionList = (schema: Schema): boolean =>
  Object.values(schema.items?.properties ?? {}).some((part) => part["x-for"]);

export const kindOf = (section: Json | undefined): string => asText(asFields(section).kind);

export const isHidden = (section: Json | undefined): boolean => asFields(section).hidden === true;

export const nameOfKind = (schema: Schema, kind: string): string =>
  fixedChoices(schema.properties?.kind)?.find(({ value }) => value === kind)?.label ?? kind;

/** The fields of this section's kind, and any others that it has been given by hand, so that they can be cleared. */
export function fieldsFor(schema: Schema, section: Json | undefined): Schema {
  const kind = kindOf(section);
  const isShown = ([key, part]: [string, Schema]): boolean => {
    const isForIt = (part["x-for"]?.includes(kind) ?? true) && !part["x-not-for"]?.includes(kind);
    return key !== "kind" && key !== "hidden" && (isForIt || asFields(section)[key] !== undefined);
  };
  return { ...schema, properties: Object.fromEntries(Object.entries(schema.properties ?? {}).filter(isShown)) };
}

/** Where the content of each kind is kept. The others hold their own. */
const SOURCES: Record<SectionKind, { name: string; to: string } | undefined> = {
  emergency: { name: "Your emergency number", to: editLink(SETTINGS, "phones") },
  badges: { name: "Your badges", to: editLink(SETTINGS, "badge") },
  services: { name: "Your services", to: "/list/service" },
  prices: { name: "Your prices", to: editLink(SETTINGS, "prices") },
  reviews: { name: "Your reviews", to: editLink(REVIEWS) },
  jobs: { name: "Show a job you did", to: "/jobs/story" },
  areas: { name: "Your towns", to: "/list/city" },
  shop: { name: "Your shop", to: editLink(SETTINGS, "shop") },
  staff: { name: "Your staff", to: editLink(SETTINGS, "staff") },
  memberships: { name: "Your memberships", to: editLink(SETTINGS, "accreditation") },
  reasons: { name: "Your reasons", to: editLink(WORDING, "why_choose") },
  questions: undefined,
  text: undefined,
  call: undefined,
};

export const sourceOf = (kind: string): { name: string; to: string } | undefined =>
  Object.entries(SOURCES).find(([key]) => key === kind)?.[1];
