import type { ReactNode } from "react";
import { Hero } from "../components/Hero.tsx";
import { Links } from "../components/Links.tsx";
import type { LinkTo } from "../page.ts";

export function SitemapPage({ groups }: { groups: { title: string; links: LinkTo[] }[] }): ReactNode {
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
