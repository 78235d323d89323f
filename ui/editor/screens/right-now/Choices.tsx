// The second tap.

import { type ReactNode, useState } from "react";
import { Button } from "../../components/Button.tsx";
import { Control } from "../../forms/Control.tsx";
import { asText } from "../../forms/shape.ts";
import type { AvailabilityChange, Hours } from "../../generated.ts";
import { after, morning, nextAt, timeInWords } from "./times.ts";

interface Props {
  now(): number;
  onChoose(change: AvailabilityChange): void;
}

const DELAYS = [
  { minutes: 30, label: "30 minutes longer" },
  { minutes: 60, label: "An hour longer" },
  { minutes: 120, label: "2 hours longer" },
];
const SPELLS = [1, 2, 4, 8].map((hours) => ({ const: `${hours}`, title: hours === 1 ? "Hour" : `${hours} hours` }));

export function CloseChoices({
  now,
  hours,
  hasShop,
  onChoose,
}: Props & { hours: Hours | null; hasShop?: boolean }): ReactNode {
  const [typed, setTyped] = useState("");
  const [wasTried, setTried] = useState(false);
  const end = nextAt(now(), typed);
  function closeUntilTyped(): void {
    const closeUntil = nextAt(now(), typed);
    setTried(true);
    if (closeUntil) onChoose({ closeUntil });
  }
  return (
    <>
      <p>
        {hasShop
          ? "Your site will say when you take calls again, and go back by itself. The shop keeps its usual hours."
          : "Your site will say that you are closed, and open again by itself."}
      </p>
      <Button look="primary" label="For an hour" onClick={() => onChoose({ closeUntil: after(now(), 60) })} />
      <Button
        look="primary"
        label={`Until morning (${timeInWords(morning(now(), hours), now())})`}
        onClick={() => onChoose({ closeUntil: morning(now(), hours) })}
      />
      <Control
        schema={{ type: "string", "x-widget": "time" }}
        label="Or until a time"
        value={typed}
        onChange={(value) => setTyped(asText(value))}
        error={wasTried && !end ? "Choose a time." : undefined}
        required
      />
      <Button
        label={`${hasShop ? "No calls" : "Close"} until ${end ? timeInWords(end, now()) : "then"}`}
        onClick={closeUntilTyped}
      />
    </>
  );
}

export function LateChoices({ now, onChoose }: Props): ReactNode {
  const [hours, setHours] = useState("2");
  return (
    <>
      <p>Every arrival time on your site gets longer, and goes back by itself.</p>
      <Control
        schema={{ type: "string", oneOf: SPELLS }}
        label="For the next"
        value={hours}
        onChange={(value) => setHours(asText(value) || hours)}
        required
      />
      {DELAYS.map(({ minutes, label }) => (
        <Button
          key={minutes}
          look="primary"
          label={label}
          onClick={() => onChoose({ late: { minutes, until: after(now(), Number(hours) * 60) } })}
        />
      ))}
    </>
  );
}
