import type { ReactNode } from "react";
import type { Address, Branch, Week } from "../generated.ts";
import { PhoneLink } from "./PhoneLink.tsx";
import "./BranchDetails.css";

export function addressLine({ street, town, postcode }: Address): string {
  return street ? `${street}, ${town} ${postcode}` : town;
}

export function BranchDetails({ branch: { phone, address, week } }: { branch: Branch }): ReactNode {
  return (
    <>
      <address>
        <PhoneLink phone={phone} className="number" />
        {addressLine(address)}
      </address>
      {week && <WeekTable week={week} caption="Shop hours" />}
    </>
  );
}

export function WeekTable({ week, caption }: { week: Week; caption: string }): ReactNode {
  return (
    <table className="week">
      <caption>{caption}</caption>
      <tbody>
        {week.lines.map(({ days, times }) => (
          <tr key={days}>
            <th scope="row">{days}</th>
            <td>{times}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
