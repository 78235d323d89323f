// The drawings for a firm with no photos. They travel with the page, so no script carries another firm's.

import type { Content, Firm, Theme } from "../generated.ts";
import { art as bold } from "./bold/art.server.ts";
import { art as classic } from "./classic/art.server.ts";
import { art as clean } from "./clean/art.server.ts";

/** `tall` opens the home page, `wide` a page about places, and `about` one about the firm. */
export type Art = (firm: Firm, shape: "tall" | "wide" | "about") => string;

const ART: Record<Theme, Art> = { classic, bold, clean };

export function artFor({ firm, look }: Content, shape: Parameters<Art>[1]): string {
  return ART[look.theme](firm, shape);
}
