import type { ReactNode } from "react";
import { linkedParts } from "../rules/linking.ts";
import { useScreen } from "../screen.ts";

/** The owner's plain text, with 999, 101 and the firm's numbers and email as links. */
export function Linked({ text }: { text: string }): ReactNode {
  const { site, page } = useScreen();
  const { email, phone, officePhone, lines } = site.firm;
  const others = lines.map((line) => line.phone);
  return linkedParts(text, email, [phone, officePhone, page.branch?.phone, ...others]).map((part, index) =>
    typeof part === "string" ? (
      part
    ) : (
      <a key={index} href={part.href}>
        {part.name}
      </a>
    ),
  );
}
