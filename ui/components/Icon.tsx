import type { IconNode } from "lucide";
import { createElement, type ReactNode } from "react";
import { ICONS, type IconName } from "./icons.ts";

/** Icons would be a third of a page's elements, so each one's paths are joined into one. */
function draw(shapes: IconNode): ReactNode {
  const paths = shapes.filter(([tag]) => tag === "path").map(([, { d }]) => String(d));
  // A path's first move is from the origin even when it is written as relative.
  const d = paths.map((path) => (path.startsWith("m") ? `M0 0${path}` : path)).join("");
  const others = shapes.filter(([tag]) => tag !== "path").map(([tag, attributes]) => createElement(tag, attributes));
  const attributes = { className: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" } as const;
  return createElement("svg", attributes, ...(d ? [createElement("path", { d }), ...others] : others));
}

const DRAWINGS = new Map(Object.entries(ICONS).map(([name, shapes]) => [name, draw(shapes)]));

/** Always decoration: the words beside an icon carry its meaning. */
export function Icon({ name }: { name: IconName }): ReactNode {
  return DRAWINGS.get(name);
}
