import type { IconNode } from "lucide";
import { createElement, type ReactNode } from "react";

/** Always decoration: the words beside an icon carry its meaning. */
export function Icon({ icon }: { icon: IconNode }): ReactNode {
  const shapes = icon.map(([tag, attributes]) => createElement(tag, attributes));
  return createElement("svg", { className: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, ...shapes);
}
