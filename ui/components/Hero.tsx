import type { ReactNode } from "react";
import type { ContentIcon } from "../generated.ts";
import { joined } from "../rules/words.ts";
import { useFirm, useRates, useScreen, useWords } from "../screen.ts";
import { CallAndQuote } from "./Buttons.tsx";
import { Arrival } from "./EmergencyBanner.tsx";
import { Icon } from "./Icon.tsx";
import { PageArt } from "./Markup.tsx";
import { Rates } from "./Rates.tsx";
import { RatingBadge } from "./Rating.tsx";
import "./Hero.css";

interface Props {
  /** The page's own title and description, unless given. */
  title?: string;
  lead?: ReactNode;
  isDark?: boolean;
  figure?: ReactNode;
  children?: ReactNode;
}

/** Such an opening would push the price off the first screen, so the price then comes before its text. */
export function isTooLongForPhone(heading: string, text: string): boolean {
  return 3 * heading.length + text.length > 290;
}

export function Hero({ title, lead, isDark, figure, children }: Props): ReactNode {
  const { page } = useScreen();
  const isLong = isTooLongForPhone(title ?? page.title, page.description) && isDark && !lead;
  return (
    <div className={isDark ? "hero night" : "hero tinted"}>
      <div className="wrap">
        <div className="stack">
          <Breadcrumbs />
          <h1>{title ?? page.title}</h1>
          {isLong && children}
          <p className="lead">{lead ?? page.description}</p>
          {!isLong && children}
        </div>
        {figure}
      </div>
    </div>
  );
}

export function Street(): ReactNode {
  return <PageArt className="street" />;
}

export function PlaceHero(): ReactNode {
  const say = useWords();
  // The rates say so themselves.
  const travel = useRates().length === 0 && say("prices.town_travel");
  return (
    <Hero title={say("town.title")} isDark figure={<Street />}>
      <RatingBadge most={2} />
      <Rates />
      <CallAndQuote />
      <Arrival />
      {travel && <p>{joined(travel, say("prices.call_out_fee"))}</p>}
    </Hero>
  );
}

/** An icon standing in a lit doorway, or for a firm that works on vehicles in a wheel. */
export function Doorway({ icon }: { icon: ContentIcon }): ReactNode {
  return (
    <div className={useFirm().trade === "auto" ? "doorway wheel" : "doorway"}>
      <Icon name={icon} />
    </div>
  );
}

export function Breadcrumbs(): ReactNode {
  const { crumbs, path } = useScreen().page;
  if (crumbs.length === 0) return null;
  return (
    <nav className="crumbs" aria-label="Breadcrumb">
      <ol>
        {crumbs.map(({ href, name }) => (
          <li key={href}>{href === path ? <span aria-current="page">{name}</span> : <a href={href}>{name}</a>}</li>
        ))}
      </ol>
    </nav>
  );
}
