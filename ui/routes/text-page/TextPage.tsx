import type { ReactNode } from "react";
import { Hero } from "../../components/Hero.tsx";
import { Prose } from "../../components/Markup.tsx";
import { Block } from "../../components/Section.tsx";
import { usePageData } from "../../screen.ts";
import { About } from "./About.tsx";
import { Gallery } from "./Gallery.tsx";
import type { Data } from "./loader.server.ts";
import "./TextPage.css";

export function TextPage(): ReactNode {
  const { bodyHtml, photos, address, about } = usePageData<Data>();
  const gallery = photos.length > 0 && <Gallery photos={photos} />;
  if (about)
    return (
      <>
        <About bodyHtml={bodyHtml} {...about} />
        {gallery}
      </>
    );
  return (
    <div className={gallery ? undefined : "text-page"}>
      <Hero />
      {bodyHtml && (
        <div className={gallery ? "section wrap" : "section wrap narrow"}>
          <Prose html={bodyHtml} />
          {address && (
            <Block title="Legal details">
              <p>{`Our trading address is ${address}.`}</p>
            </Block>
          )}
        </div>
      )}
      {gallery}
    </div>
  );
}
