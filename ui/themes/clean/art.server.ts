import type { Art } from "../art.server.ts";
import cylinder from "./cylinder.svg";
import dial from "./dial.svg";
import fob from "./fob.svg";
import plan from "./plan.svg";

export const art: Art = ({ trade }, shape) => {
  if (shape === "wide") return plan;
  if (trade === "safes") return dial;
  return trade === "auto" ? fob : cylinder;
};
