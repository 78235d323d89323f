import type { IconNode } from "lucide";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { Icon } from "../components/Icon.tsx";

export interface RowProps {
  to: string;
  name: string;
  about?: string | undefined;
  icon?: IconNode;
  isHidden?: boolean;
  hasProblem?: boolean;
}

export function Row({ to, name, about, icon, isHidden, hasProblem }: RowProps): ReactNode {
  return (
    <li>
      <Link to={to} className="form-row">
        {icon && <Icon icon={icon} />}
        <span>
          <b>{name}</b> {about && <span className="hint">{about}</span>}
        </span>
        {isHidden && <span className="tag">Hidden</span>}
        {hasProblem && <span className="tag form-flag">Needs a look</span>}
      </Link>
    </li>
  );
}
