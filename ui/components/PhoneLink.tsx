import type { ReactNode } from "react";
import type { Phone } from "../generated.ts";

export function PhoneLink({ phone, className }: { phone: Phone; className?: string }): ReactNode {
  return (
    <>
      <a className={className} href={`tel:${phone.international}`}>
        {phone.display}
      </a>
      <Charge phone={phone} />
    </>
  );
}

/** Ofcom requires a service number's charge wherever the number is shown. */
export function Charge({ phone: { charge } }: { phone: Phone }): ReactNode {
  return charge && <small className="charge">{charge}</small>;
}
