import { PAGE_CSS_ID } from "../page.ts";
import type { Stylesheets } from "./stylesheet.ts";

/** There are only a few different parts. */
const escaped = new Map<string, string>();

/** In SVG, a style's text is read as any other element's is. */
function inSvg(css: string): string {
  const text = escaped.get(css) ?? css.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  escaped.set(css, text);
  return text;
}

export function laterStylesHtml(styles: Stylesheets, pageCss?: string): string {
  const own = pageCss ? `<style id="${PAGE_CSS_ID}">${inSvg(pageCss)}</style>` : "";
  return `<style>${inSvg(styles.layout)}</style>${own}<style>${inSvg(styles.theme)}</style>`;
}
