import type { ReactNode } from "react";
import type { LinkTo } from "../page.ts";
import { useScreen } from "../screen.ts";

export const ALL_SERVICES: LinkTo = { href: "/services", name: "View All Services" };

interface Props {
  links: (LinkTo & { count?: number })[];
  className?: "chips" | "rows";
}

export function Links({ links, className }: Props): ReactNode {
  const { path } = useScreen().page;
  return (
    <ul className={className}>
      {links.map(({ href, name, count }) => (
        <li key={href}>
          <a href={href} aria-current={href === path ? "page" : undefined}>
            {name}
            {count !== undefined && <small>{` (${count})`}</small>}
          </a>
        </li>
      ))}
    </ul>
  );
}
