import type { Art } from "../art.server.ts";
import fob from "./fob.svg";
import key from "./key.svg";
import van from "./van.svg";

/** A van stands for coming to a place, so a firm's own pages have a key. */
export const art: Art = ({ trade, isEmergency }, shape) => {
  if (shape === "wide" && isEmergency) return van;
  return trade === "auto" ? fob : key;
};
