import type { ReactNode } from "react";
import type { Line } from "../generated.ts";
import { PhoneLink } from "./PhoneLink.tsx";

/** A further number never stands without who it is for. */
export function LabelledLine({ label, phone, hours }: Line): ReactNode {
  return (
    <p>
      {`${label}${hours ? `, ${hours}` : ""}: `}
      <PhoneLink phone={phone} />
    </p>
  );
}
