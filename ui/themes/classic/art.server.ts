import type { Art } from "../art.server.ts";
import car from "./car.svg";
import door from "./door.svg";
import key from "./key.svg";
import keys from "./keys.svg";
import road from "./road.svg";
import shopfront from "./shopfront.svg";
import street from "./street.svg";

export const art: Art = ({ trade, shop }, shape) => {
  if (trade === "general") return { tall: door, wide: street, about: shop ? shopfront : street }[shape];
  if (trade === "auto") return shape === "tall" ? car : road;
  return shape === "tall" ? key : keys;
};
