import { type ReactNode, useEffect } from "react";
import { count } from "../../browser/events.ts";
import { ALL_SERVICES } from "../../components/Links.tsx";
import { PageArt } from "../../components/Markup.tsx";
import type { LinkTo } from "../../page.ts";
import { usePageData, useScreen, useWords } from "../../screen.ts";
import type { Data, Missing } from "./screens.ts";
import "../../components/Hero.css";

const HOME: LinkTo = { href: "/", name: "Return to Home" };
const WAY_BACK: Record<Missing, LinkTo> = {
  page: HOME,
  location: { href: "/locations", name: "View All Locations" },
  service: ALL_SERVICES,
  category: ALL_SERVICES,
  post: { href: "/blog", name: "Return to Blog" },
};

export function NotFoundPage(): ReactNode {
  const { missing } = usePageData<Data>();
  const { site, page } = useScreen();
  // A firm with no blog has no blog to return to.
  const way = site.quickLinks.some(({ href }) => href === WAY_BACK[missing].href) ? WAY_BACK[missing] : HOME;
  useEffect(() => {
    console.error("Page not found:", location.pathname);
    count({ name: "not-found" });
  }, []);
  return (
    <div className="hero home night">
      <div className="wrap">
        <div className="stack">
          <p className="eyebrow">Error 404</p>
          <h1>{page.title}</h1>
          <p className="lead">{page.description}</p>
          <p className="actions">
            <a className="button call" href={way.href}>
              {way.name}
            </a>
            <a className="button" href="/contact">
              {useWords()("everywhere.contact_support")}
            </a>
          </p>
        </div>
        <PageArt className="door unlit" />
      </div>
    </div>
  );
}
