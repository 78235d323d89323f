import type { ReactNode } from "react";
import { Prose } from "../../components/Markup.tsx";
import { Picture } from "../../components/Picture.tsx";
import type { Titled } from "../sections.server.ts";
import type { Data } from "./loader.server.ts";
import "./Text.css";

export function Text({ title, textHtml, image }: Titled<Data>): ReactNode {
  return (
    <section className="section text">
      <div className="wrap">
        {(title || textHtml) && (
          <div className="stack">
            {title && <h2>{title}</h2>}
            {textHtml && <Prose html={textHtml} />}
          </div>
        )}
        {image && <Picture image={image} sizes="(min-width: 45rem) 36rem, 100vw" />}
      </div>
    </section>
  );
}
