import type { ReactNode } from "react";
import type { Image } from "../generated.ts";
import { useScreen } from "../screen.ts";

interface Props {
  image: Image | null;
  sizes?: string;
  /** For the picture that a page opens with. */
  isEager?: boolean;
}

/** A portrait's size is set here, as `width: auto` would leave no room for it until it arrives. */
const TALLEST_PORTRAIT = 544;

export function Picture({ image, sizes, isEager }: Props): ReactNode {
  const { placeholder } = useScreen().site.brand;
  const { src, srcset, width, height, alt } = image ?? placeholder;
  const isPortrait = height > width;
  const scale = isPortrait ? Math.min(1, TALLEST_PORTRAIT / height) : 1;
  // Inside `<picture>`, React adds no preload tag, which would land in the page's body.
  return (
    <picture>
      <img
        src={src}
        srcSet={srcset ?? undefined}
        sizes={srcset ? sizes : undefined}
        width={Math.ceil(width * scale)}
        height={Math.round(height * scale)}
        alt={alt}
        className={isPortrait ? "portrait" : undefined}
        loading={isEager ? undefined : "lazy"}
        // A photo, and not the logo.
        fetchPriority={isEager && srcset ? "high" : undefined}
      />
    </picture>
  );
}
