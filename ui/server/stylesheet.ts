import type { Brand } from "../generated.ts";

/** The bundle's CSS, and then the tokens that come from the owner's colours. */
export function brandedStylesheet(css: string, { colour, accent }: Brand): string {
  const accents = accent ? `;--amber:${accent};--glow:${mix(accent, 0xff, 0.35)}` : "";
  return `${css}:root{--brand:${colour};--night:${mix(colour, 0x0a, 0.56)};--dusk:${mix(colour, 0x0a, 0.3)};--tint:${mix(colour, 0xff, 0.9)}${accents}}`;
}

/** Mixed here because phones from before 2023 lack `color-mix()`. */
function mix(colour: string, grey: number, share: number): string {
  const channel = (hex: string): string =>
    Math.round(Number.parseInt(hex, 16) * (1 - share) + grey * share)
      .toString(16)
      .padStart(2, "0");
  return colour.replace(/[0-9a-f]{2}/g, channel);
}
