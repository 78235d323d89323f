import type { ReactNode } from "react";
import { CallBox } from "../../components/Sidebar.tsx";
import { useStatus } from "../../use-now.ts";

/** What to do, in order. The hero and the banner give the price and the arrival time. */
export function EmergencyBox({ place }: { place: string }): ReactNode {
  const { closed } = useStatus();
  return (
    <CallBox title={`Emergency in ${place}?`} text={closed ?? null}>
      <ol className="steps">
        <li>
          If anyone is in danger, ring <a href="tel:999">999</a> first.
        </li>
        <li>Wait somewhere safe, and don't force the lock.</li>
        <li>{`Ring us with your postcode${closed ? " once we open" : ""}.`}</li>
      </ol>
    </CallBox>
  );
}
