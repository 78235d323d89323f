import type { ReactNode } from "react";
import { Hero, Street } from "../../components/Hero.tsx";
import { Prose } from "../../components/Markup.tsx";
import { Picture } from "../../components/Picture.tsx";
import { Block } from "../../components/Section.tsx";
import { usePageData, useScreen } from "../../screen.ts";
import { Sections } from "../../sections/Sections.tsx";
import { About } from "./About.tsx";
import { Gallery } from "./Gallery.tsx";
import type { Data } from "./loader.server.ts";
import "./TextPage.css";

export function TextPage(): ReactNode {
  const { bodyHtml, image, photos, address, about } = usePageData<Data>();
  const gallery = photos.length > 0 && <Gallery photos={photos} />;
  const isPlain = !useScreen().page.sections?.length;
  const figure = image ? <Picture image={image} sizes="(min-width: 45rem) 40vw, 100vw" isEager /> : <Street />;
  if (about)
    return (
      <>
        <Hero isDark figure={figure} />
        <About bodyHtml={bodyHtml} trust={about} />
        <Sections />
        {gallery}
      </>
    );
  const isNarrow = isPlain && !gallery && !image;
  return (
    <div className={isNarrow ? "text-page" : undefined}>
      {isPlain && !image ? <Hero /> : <Hero isDark figure={figure} />}
      {bodyHtml && (
        <div className={isNarrow ? "section wrap narrow" : "section wrap"}>
          <Prose html={bodyHtml} />
          {address && (
            <Block title="Legal details">
              <p>{`Our trading address is ${address}.`}</p>
            </Block>
          )}
        </div>
      )}
      {gallery}
      <Sections />
    </div>
  );
}
