import type { IconNode } from "lucide";
import type { ComponentProps, ReactNode } from "react";
import { Link, type LinkProps } from "react-router-dom";
import { Icon } from "./Icon.tsx";

/** `look` is any classes beside `button`, such as "primary". */
type Props = { label: string; icon?: IconNode; look?: string } & (
  | Pick<LinkProps, "to" | "state">
  | ComponentProps<"button">
);

/** With `to`, it is a link that looks like a button. */
export function Button({ label, icon, look = "", ...rest }: Props): ReactNode {
  const children = [icon && <Icon key="icon" icon={icon} />, label];
  const shared = { className: `button ${look}`, children };
  return "to" in rest ? <Link {...rest} {...shared} /> : <button type="button" {...rest} {...shared} />;
}
