import type { ReactNode } from "react";
import type { Branch } from "../generated.ts";
import { type Enquiry, emailLink, messageLinks } from "../rules/contact.ts";
import { useFirm, useWords } from "../screen.ts";
import { Icon } from "./Icon.tsx";
import { PhoneLink } from "./PhoneLink.tsx";
import { useLinesOpen } from "./use-standing.ts";

/** Each way that the firm takes an enquiry, with the message already begun. */
export function Ask({ about, branch }: { about: Enquiry; branch?: Branch }): ReactNode {
  const [firm, say] = [useFirm(), useWords()];
  const enquiry = { ...about, prompt: say("quote.message_end") };
  const { email, officePhone, hours } = firm;
  const linesOpen = useLinesOpen();
  const isOffice = officePhone && !branch;
  const phone = isOffice ? officePhone : (branch ?? firm).phone;
  const times = isOffice ? hours.office && `${hours.office.days}, ${hours.office.times}` : linesOpen;
  return (
    <>
      <p className="actions ask">
        {messageLinks(firm, enquiry).map(({ name, href, number }) => (
          <a key={name} className="button" href={href}>
            {number === phone.display ? (
              name
            ) : (
              <span>
                {`${name} `}
                <b>{number}</b>
              </span>
            )}
          </a>
        ))}
        <a className="button solid" href={emailLink(email, enquiry)}>
          <Icon name="mail" />
          {email}
        </a>
      </p>
      <p>
        {say(branch ? "quote.ring_branch" : isOffice ? "quote.ring_office" : "quote.ring", { branch: branch?.name })}
        <PhoneLink phone={phone} className="number" />
        {times && <span className="note">{times}</span>}
      </p>
    </>
  );
}
