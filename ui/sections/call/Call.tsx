import type { ReactNode } from "react";
import { CallAndQuote } from "../../components/Buttons.tsx";
import { Icon } from "../../components/Icon.tsx";
import { Prose } from "../../components/Markup.tsx";
import { Charge } from "../../components/PhoneLink.tsx";
import { Closing } from "../../components/Section.tsx";
import { useWords } from "../../screen.ts";
import type { Titled } from "../sections.server.ts";
import type { Data } from "./loader.server.ts";

export function Call({ title, textHtml, line }: Titled<Data>): ReactNode {
  const say = useWords();
  return (
    <Closing
      title={title ?? line?.label ?? say("home.closing_title")}
      text={textHtml || line ? undefined : say("home.closing_text")}
    >
      {textHtml && <Prose html={textHtml} />}
      {line ? (
        <p className="actions">
          <a className="button call" href={`tel:${line.phone.international}`}>
            <Icon name="phone" />
            <span>
              {`${line.label} `}
              <b>{line.phone.display}</b>
              {line.hours && <small className="charge">{line.hours}</small>}
              <Charge phone={line.phone} />
            </span>
          </a>
        </p>
      ) : (
        <CallAndQuote />
      )}
    </Closing>
  );
}
