import type { ReactNode } from "react";
import { PAGE_CSS_ID, STYLES_ID } from "../page.ts";
import type { Stylesheets } from "./stylesheet.ts";

/** There are only a few different parts. */
const escaped = new Map<string, string>();

/** In SVG, a style's text is read as any other element's is. */
function inSvg(css: string): string {
  const text = escaped.get(css) ?? css.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  escaped.set(css, text);
  return text;
}

/** All the CSS that the header does without. HTML allows a style in the body only inside SVG. */
export function LaterStyles({ styles, pageCss }: { styles: Stylesheets; pageCss?: string }): ReactNode {
  const own = pageCss ? `<style id="${PAGE_CSS_ID}">${inSvg(pageCss)}</style>` : "";
  const __html = `<style>${inSvg(styles.layout)}</style>${own}<style>${inSvg(styles.theme)}</style>`;
  return <svg id={STYLES_ID} aria-hidden="true" dangerouslySetInnerHTML={{ __html }} />;
}
