import type { ReactNode } from "react";
import type { ContentIcon } from "../generated.ts";
import type { LinkTo } from "../page.ts";
import { Icon } from "./Icon.tsx";
import "./ServiceCards.css";

export interface ServiceCardData extends LinkTo {
  icon: ContentIcon;
  description?: string;
}

interface Props {
  services: ServiceCardData[];
  /** `featured` makes the first card large; `compact` makes rows; `listed` makes ruled rows with no boxes. */
  layout?: "even" | "featured" | "compact" | "listed";
}

export function ServiceCards({ services, layout = "even" }: Props): ReactNode {
  // A large first card leaves a hole, unless the others come in a pair and threes.
  const fitting = layout === "featured" && services.length % 3 !== 0 ? "even" : layout;
  return (
    <ul className={`grid services ${fitting}`}>
      {services.map(({ href, name, icon, description }) => (
        <li key={href} className="card">
          <Icon name={icon} />
          <h3>
            <a href={href}>{name}</a>
          </h3>
          {description && <p>{description}</p>}
        </li>
      ))}
    </ul>
  );
}
