import type { ReactNode } from "react";
import { useWords } from "../screen.ts";
import { useStatus } from "../use-now.ts";
import { CallButton } from "./Buttons.tsx";
import { Rates } from "./Rates.tsx";
import { useArrival } from "./use-standing.ts";

export function Arrival(): ReactNode {
  const promise = useArrival();
  return promise && <p>{promise}</p>;
}

/** Only where there is an emergency service. */
export function EmergencyBanner({ title }: { title?: string }): ReactNode {
  const { isClosed } = useStatus();
  const usual = useWords()(isClosed ? "emergency.title_when_closed" : "emergency.title");
  if (!usual) return null;
  return (
    <section className="emergency" aria-label="Emergency call-out">
      <div className="wrap">
        <div>
          <h2>{(!isClosed && title) || usual}</h2>
          <Arrival />
        </div>
        <Rates />
        <CallButton />
      </div>
    </section>
  );
}
