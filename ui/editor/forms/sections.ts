// A document with many sections is shown one section at a time, so that a phone gets no endless page.

import type { Path } from "../paths.ts";
import type { Schema } from "../schema.ts";
import { isGroup, isList, shownProperties } from "./shape.ts";

const MOST_ON_A_PAGE = 3;

export interface Section {
  key: string;
  title: string;
  about: string | undefined;
  /** The part of the document to draw. The fields that are in no section are drawn from the top. */
  path: Path;
  schema: Schema;
}

/** None, if the document fits on one page. */
export function sectionsOf(schema: Schema): Section[] {
  const all = shownProperties(schema);
  if (all.filter(([, part]) => isGroup(part.items ?? part)).length <= MOST_ON_A_PAGE) return [];
  const large = all.filter(([, part]) => isGroup(part) || isList(part));
  const contents = (parts: [string, Schema][]): string => {
    const names = parts
      .filter(([, part]) => !part["x-more"])
      .slice(0, 2)
      .map(([key, part]) => part.title ?? key);
    return names.join(" · ") + (parts.length > 2 ? "…" : "");
  };
  const sections = large.map(
    ([key, part]): Section => ({
      key,
      title: part.title ?? key,
      about: part.description?.split(/\.(?: |$)/)[0] ?? contents(shownProperties(part)),
      path: [key],
      schema: part,
    }),
  );
  const loose = all.filter((property) => !large.includes(property));
  const [first] = loose;
  if (!first) return sections;
  const general = { ...schema, description: undefined, properties: Object.fromEntries(loose) };
  return sections.toSpliced(all.indexOf(first), 0, {
    key: "general",
    title: "General",
    about: contents(loose),
    path: [],
    schema: general,
  });
}

export const sectionWith = (sections: Section[], [key]: Path): Section | undefined =>
  sections.find(({ path, schema }) => key !== undefined && (path.length ? path[0] === key : schema.properties?.[key]));
