import { PAGE_CSS_ID, STYLES_ID } from "../page.ts";

/** The styles that were inserted last. Until a link is followed, they are the document's own. */
let inserted: string | undefined;

/** The security policy allows no new `<style>`, so the rules go into the layout's sheet, just where they would stand. */
export function showStyles(css = ""): void {
  const sheet = document.querySelector<SVGStyleElement>(`#${STYLES_ID} > style`)?.sheet;
  if (!sheet || css === inserted) return;
  if (inserted !== undefined) sheet.deleteRule(sheet.cssRules.length - 1);
  sheet.insertRule(`@media all{${css}}`, sheet.cssRules.length);
  inserted = css;
  document.getElementById(PAGE_CSS_ID)?.remove();
}
