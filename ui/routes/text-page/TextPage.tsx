import type { ReactNode } from "react";
import { Hero } from "../../components/Hero.tsx";
import { Prose } from "../../components/Markup.tsx";
import { usePageData } from "../../screen.ts";
import { About } from "./About.tsx";
import type { Data } from "./loader.server.ts";
import "./TextPage.css";

export function TextPage(): ReactNode {
  const { bodyHtml, about } = usePageData<Data>();
  if (about) return <About bodyHtml={bodyHtml} {...about} />;
  return (
    <div className="text-page">
      <Hero />
      <div className="section wrap narrow">
        <Prose html={bodyHtml} />
      </div>
    </div>
  );
}
