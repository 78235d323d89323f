import type { ReactNode } from "react";
import type { Image, Story } from "../generated.ts";
import type { LinkTo } from "../page.ts";
import { longDate } from "../rules/text.ts";
import { joined } from "../rules/words.ts";
import { useWords } from "../screen.ts";
import { Picture } from "./Picture.tsx";
import { Section } from "./Section.tsx";
import "./Stories.css";

export interface StoryCard extends Omit<Story, "service"> {
  /** Its town and service, but for the page's own. */
  links: LinkTo[];
}

function Photo({ image, label }: { image: Image | null; label: string }): ReactNode {
  return (
    image && (
      <figure>
        <Picture image={image} sizes="(min-width: 45rem) 18rem, 50vw" />
        <figcaption>{label}</figcaption>
      </figure>
    )
  );
}

export function Stories({ title, stories }: { title?: string; stories: StoryCard[] }): ReactNode {
  const say = useWords();
  if (stories.length === 0) return null;
  return (
    <Section title={title ?? say("trust.jobs")}>
      <ul className="grid stories">
        {stories.map(({ title, date, text, charged, before, after, links }, at) => (
          <li key={at}>
            <div className="pair">
              <Photo image={before} label="Before" />
              <Photo image={after} label="After" />
            </div>
            <h3>{title}</h3>
            <p className="note">
              <time dateTime={date}>{longDate(date)}</time>
              {links.map(({ href, name }) => (
                <a key={href} href={href}>
                  {name}
                </a>
              ))}
            </p>
            {(text || charged) && <p>{joined(text, charged && say("trust.charged", { amount: charged }))}</p>}
          </li>
        ))}
      </ul>
    </Section>
  );
}
