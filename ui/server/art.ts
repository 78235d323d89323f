// The drawings for a firm with no photos. They travel with the page, so no script carries another trade's.

import car from "../art/car.svg";
import door from "../art/door.svg";
import key from "../art/key.svg";
import keys from "../art/keys.svg";
import road from "../art/road.svg";
import shopfront from "../art/shopfront.svg";
import street from "../art/street.svg";
import type { Firm } from "../generated.ts";

/** `tall` opens the home page, and `wide` a page about places. */
export function artFor({ trade, shop }: Firm, shape: "tall" | "wide" | "about"): string {
  if (trade === "general") return { tall: door, wide: street, about: shop ? shopfront : street }[shape];
  return (trade === "auto" ? { tall: car, wide: road } : { tall: key, wide: keys })[shape === "tall" ? shape : "wide"];
}
