import type { ReactNode } from "react";
import { Hero } from "../components/Hero.tsx";
import { Prose } from "../components/Markup.tsx";

export function TextPage({ bodyHtml }: { bodyHtml: string }): ReactNode {
  return (
    <div className="text-page">
      <Hero />
      <div className="section wrap narrow">
        <Prose html={bodyHtml} />
      </div>
    </div>
  );
}
