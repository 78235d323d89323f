import { type ReactNode, useEffect, useState } from "react";
import { useScreen } from "../screen.ts";
import { CallButton } from "./Buttons.tsx";
import { Icon } from "./Icon.tsx";
import { ALL_SERVICES } from "./Links.tsx";
import { Logo } from "./Logo.tsx";

/** The menu is written twice, since a closed `<details>` cannot show its content on wide screens. */
export function Header(): ReactNode {
  const call = <CallButton label="everywhere.header_call" />;
  // The dropdown's icons would add half a kilobyte to every page, and the script has them anyway.
  const [hasIcons, setHasIcons] = useState(false);
  useEffect(() => setHasIcons(true), []);
  return (
    <header className="header">
      <a className="skip button" href="#main">
        Skip to content
      </a>
      <div className="wrap">
        {/* On a poor signal this arrives first, and stands in for the last link until that has come too. */}
        {call}
        <Logo />
        <nav className="wide-menu" aria-label="Main">
          <MenuItems hasIcons={hasIcons} />
        </nav>
        <details className="narrow-menu">
          <summary>
            <Icon name="menu" />
            <Icon name="close" />
            Menu
          </summary>
          <nav aria-label="Main">
            <MenuItems />
          </nav>
        </details>
        {call}
      </div>
    </header>
  );
}

function MenuItems({ hasIcons }: { hasIcons?: boolean }): ReactNode {
  const { site, page } = useScreen();
  return (
    <ul>
      {site.menu.map(({ href, name }) => (
        <li key={href}>
          {href === "/services" ? (
            <ServicesMenu name={name} hasIcons={hasIcons} />
          ) : (
            <a href={href} aria-current={href === page.path ? "page" : undefined}>
              {name}
            </a>
          )}
        </li>
      ))}
    </ul>
  );
}

function ServicesMenu({ name, hasIcons }: { name: string; hasIcons?: boolean }): ReactNode {
  const { categories } = useScreen().site;
  return (
    <details>
      <summary>
        {name}
        <Icon name="chevron" />
      </summary>
      <ul>
        {[...categories, { ...ALL_SERVICES, icon: "next" as const }].map(({ href, name, icon }) => (
          <li key={href}>
            <a href={href}>
              {hasIcons && <Icon name={icon} />}
              {name}
            </a>
          </li>
        ))}
      </ul>
    </details>
  );
}
