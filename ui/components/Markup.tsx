// The only place that sets HTML directly.

import type { ReactNode } from "react";
import "./Markup.css";

/** The owner's Markdown, which src/content/markdown.rs has made safe. */
export function Prose({ html }: { html: string }): ReactNode {
  return <div className="prose" dangerouslySetInnerHTML={{ __html: html }} />;
}

/** A drawing from `ui/art`, inline so that it takes the brand colour and needs no request. */
export function Art({ svg, className }: { svg: string; className: string }): ReactNode {
  return <div className={className} aria-hidden="true" dangerouslySetInnerHTML={{ __html: svg }} />;
}
