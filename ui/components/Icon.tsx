import { createElement, type ReactNode } from "react";
import { ICONS, type IconName } from "./icons.ts";

/** Always decoration: the words beside an icon carry its meaning. */
export function Icon({ name }: { name: IconName }): ReactNode {
  const shapes = ICONS[name].map(([tag, attributes]) => createElement(tag, attributes));
  return createElement("svg", { className: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, ...shapes);
}
