// The only components that set HTML directly.

import type { ReactNode } from "react";
import { STYLES_ID } from "../page.ts";
import { useScreen } from "../screen.ts";
import "./Markup.css";

/** The owner's Markdown, which src/content/markdown.rs has made safe. */
export function Prose({ html }: { html: string }): ReactNode {
  return <div className="prose" dangerouslySetInnerHTML={{ __html: html }} />;
}

/** A drawing, inline so that it takes the brand colour and needs no request. */
export function Art({ svg, className }: { svg: string; className: string }): ReactNode {
  return <div className={className} aria-hidden="true" dangerouslySetInnerHTML={{ __html: svg }} />;
}

/** The drawing that came with the page. `entry.client.tsx` reads it back, so that a document holds it once. */
export function PageArt({ className }: { className: string }): ReactNode {
  const { art } = useScreen().page;
  return art && <div className={className} data-art="" aria-hidden="true" dangerouslySetInnerHTML={{ __html: art }} />;
}

/** All the CSS that the header does without. HTML allows a style in the body only inside SVG. */
export function LaterStyles({ html }: { html: string }): ReactNode {
  return <svg id={STYLES_ID} aria-hidden="true" dangerouslySetInnerHTML={{ __html: html }} />;
}
