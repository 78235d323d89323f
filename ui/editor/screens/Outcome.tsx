import { Check } from "lucide";
import type { ReactNode } from "react";
import { Icon } from "../components/Icon.tsx";

/** Says that there is nothing left to do on a screen. */
export function Outcome({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="card stack outcome-card">
      <Icon icon={Check} />
      <h2>{title}</h2>
      {children}
    </section>
  );
}
