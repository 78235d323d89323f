import type { ReactNode } from "react";
import { Picture } from "../../components/Picture.tsx";
import type { TextPage } from "../../generated.ts";

export function Gallery({ photos }: Pick<TextPage, "photos">): ReactNode {
  return (
    <div className="section wrap grid gallery">
      {photos.map(({ image, caption }, at) => (
        <figure key={image.src + caption}>
          <Picture image={image} sizes="(min-width: 42rem) 24rem, 100vw" isEager={at === 0} />
          <figcaption>{caption}</figcaption>
        </figure>
      ))}
    </div>
  );
}
