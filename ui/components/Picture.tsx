import type { ReactNode } from "react";
import type { Image } from "../generated.ts";
import { useScreen } from "../screen.ts";

interface Props {
  image: Image | null;
  sizes?: string;
  /** For the picture that a page opens with. */
  isEager?: boolean;
}

export function Picture({ image, sizes, isEager }: Props): ReactNode {
  const { placeholder } = useScreen().site.brand;
  const { src, srcset, width, height, alt } = image ?? placeholder;
  // Inside `<picture>`, React adds no preload tag, which would land in the page's body.
  return (
    <picture>
      <img
        src={src}
        srcSet={srcset ?? undefined}
        sizes={srcset ? sizes : undefined}
        width={width}
        height={height}
        alt={alt}
        className={height > width ? "portrait" : undefined}
        loading={isEager ? undefined : "lazy"}
        // A photo, and not the logo.
        fetchPriority={isEager && srcset ? "high" : undefined}
      />
    </picture>
  );
}
