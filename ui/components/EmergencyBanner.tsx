import type { ReactNode } from "react";
import { useScreen } from "../screen.ts";
import { CallButton } from "./Buttons.tsx";
import { Rates } from "./Rates.tsx";

/** The firm's target, or the one that this page's service sets. */
export function useResponsePromise(): string {
  const { site, page } = useScreen();
  const aim = `We aim to reach you within ${page.responseTime ?? site.firm.responseTime}.`;
  return site.firm.noCallOutFee ? `${aim} No call-out fee.` : aim;
}

export function EmergencyBanner(): ReactNode {
  const { hours } = useScreen().site.firm;
  return (
    <section className="emergency" aria-label="Emergency call-out">
      <div className="wrap">
        <div>
          <h2>{`Emergency locksmith, ${hours.emergency}`}</h2>
          <p>{useResponsePromise()}</p>
        </div>
        <Rates />
        <CallButton />
      </div>
    </section>
  );
}
