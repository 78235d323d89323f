/** Headings, links, emphasis, code or tables. A list alone proves nothing, as people type those by hand. */
const MARKED_UP = /^#{1,6} |\]\(|\*\*|^```|^\|/m;

/** Pasted text as Markdown. Another program ends a paragraph with one line break, and has bullets of its own. */
export function pasted(text: string): string {
  const lines = text.replace(/\r\n?/g, "\n");
  if (MARKED_UP.test(lines) && lines.includes("\n\n")) return lines;
  return lines
    .replace(/^[ \t]*[•·▪◦][ \t]+/gm, "- ")
    .replace(/^[ \t]*(\d+\.)\t/gm, "$1 ")
    .replace(/^\t+/gm, "")
    .replace(/\n+(?! *(?:[-*|]|\d+\.) )/g, "\n\n");
}
