import type { ReactNode } from "react";
import type { Person } from "../generated.ts";
import { useWords } from "../screen.ts";
import { Picture } from "./Picture.tsx";
import { Section } from "./Section.tsx";
import "./Staff.css";

export function Staff({ title, staff }: { title?: string; staff: Person[] }): ReactNode {
  const say = useWords();
  if (staff.length === 0) return null;
  return (
    <Section title={title ?? say("about.staff")}>
      <ul className="grid staff">
        {staff.map(({ name, role, about, image }, at) => (
          <li key={at}>
            {image && <Picture image={image} sizes="7rem" />}
            <div>
              <h3>{name}</h3>
              {role && <p className="eyebrow">{role}</p>}
              {about && <p className="note">{about}</p>}
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}
