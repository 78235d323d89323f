import type { IconNode } from "lucide";
import type { ReactNode } from "react";
import { Icon } from "../components/Icon.tsx";

interface Props {
  id: string;
  text: string;
  icon: IconNode;
  /** Without one it is dimmed, but keeps the focus. */
  onClick: (() => void) | undefined;
}

export function Tool({ id, text, icon, onClick }: Props): ReactNode {
  return (
    <button type="button" id={id} className="form-tool" aria-disabled={!onClick} title={text} onClick={onClick}>
      <Icon icon={icon} />
      <span className="unseen">{text}</span>
    </button>
  );
}
