// A page's inline CSS, in four parts: the header's, and after the header the layout's, its own route's and sections', and the theme's.

import type { BundleIndex, Look } from "../generated.ts";
import type { Page } from "../page.ts";

/** A static host sends every part's hash in one header, whose length is limited. */
const MOST_PARTS = 24;

export interface Stylesheets {
  first: string;
  layout: string;
  theme: string;
  font: string;
  /** Each different result of `forPage` so far. */
  pageParts: string[];
  forPage(page: Pick<Page, "view" | "sections">): string;
}

export function stylesheetsOf(index: BundleIndex, { theme, palette, customCss }: Look): Stylesheets {
  const files = index.themes[theme];
  if (!files) throw new Error(`ui/themes/${theme} is missing`);
  const colours = Object.entries(palette).map(([name, colour]) => `--${name}:${colour}`);
  const everything = index.styles.map(({ css }) => css).join("");
  const pageParts: string[] = [];
  const known = new Map<string, string>();

  function partFor(users: string[]): string {
    const needed = index.styles.filter((file) => file.users.some((user) => users.includes(user)));
    const own = needed.map(({ css }) => css).join("");
    const part = !own || pageParts.includes(own) || pageParts.length < MOST_PARTS ? own : everything;
    if (part && !pageParts.includes(part)) pageParts.push(part);
    return part;
  }

  return {
    // The owner's rules are in both, so that the header never changes once it is painted.
    first: `${index.firstStyles}:root{${colours.join(";")}}${files.first}${customCss}`,
    layout: index.stylesheet,
    theme: files.css + customCss,
    font: files.font,
    pageParts,
    forPage({ view, sections = [] }) {
      const users = [view, ...sections.map(({ kind }) => `sections/${kind}`)];
      const part = known.get(users.join()) ?? partFor(users);
      known.set(users.join(), part);
      return part;
    },
  };
}
