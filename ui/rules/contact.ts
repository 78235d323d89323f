import type { Firm } from "../generated.ts";

export const SUBJECTS = ["Review", "Ask the Expert"] as const;
export type Subject = (typeof SUBJECTS)[number];

export function knownSubject(subject: string | undefined): Subject | null {
  return SUBJECTS.find((known) => known === subject) ?? null;
}

export interface MessageLink {
  name: "WhatsApp" | "Text message";
  href: string;
  number: string;
}

/** The ways of messaging that the firm has. */
export function messageLinks({ whatsapp, textPhone }: Pick<Firm, "whatsapp" | "textPhone">): MessageLink[] {
  const links: MessageLink[] = [];
  if (whatsapp)
    links.push({
      name: "WhatsApp",
      href: `https://wa.me/${whatsapp.international.slice(1)}`,
      number: whatsapp.display,
    });
  if (textPhone)
    links.push({ name: "Text message", href: `sms:${textPhone.international}`, number: textPhone.display });
  return links;
}
