import type { ReactNode } from "react";
import { Hero } from "../../components/Hero.tsx";
import { Links } from "../../components/Links.tsx";
import { usePageData } from "../../screen.ts";
import type { Data } from "./loader.server.ts";
import "./SitemapPage.css";

export function SitemapPage(): ReactNode {
  const { groups } = usePageData<Data>();
  return (
    <>
      <Hero />
      <div className="section wrap">
        {groups.map(({ title, links }) => (
          <section key={title} className="split sitemap-group">
            <h2>{title}</h2>
            <Links links={links} />
          </section>
        ))}
      </div>
    </>
  );
}
