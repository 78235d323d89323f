import type { ReactNode } from "react";
import { Linked } from "../../components/Linked.tsx";
import { CallBox } from "../../components/Sidebar.tsx";
import { useClosed } from "../../components/use-standing.ts";
import { useWords } from "../../screen.ts";

/** What to do, in order. The hero and the banner give the price and the arrival time. */
export function EmergencyBox(): ReactNode {
  const [say, closed] = [useWords(), useClosed()];
  const title = say("town.emergency");
  const ring = closed ? "town.emergency_ring_when_closed" : "town.emergency_ring";
  if (!title) return null;
  return (
    <CallBox title={title} text={closed?.text ?? null}>
      <ol className="steps">
        {(["town.emergency_danger", "town.emergency_wait", ring] as const).map((step) => (
          <li key={step}>
            <Linked text={say(step)} />
          </li>
        ))}
      </ol>
    </CallBox>
  );
}
