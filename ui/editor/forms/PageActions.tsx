import { type ReactNode, useState } from "react";
import { useNavigate } from "react-router-dom";
import { counted } from "../../rules/text.ts";
import { Button } from "../components/Button.tsx";
import type { Entry, Fields } from "../generated.ts";
import { slugAt } from "../jobs/parts/pages.ts";
import { listed } from "../jobs/parts/values.ts";
import { editLink, localPageLink } from "../paths.ts";
import { DeletePage } from "./DeletePage.tsx";
import { Rename } from "./Rename.tsx";
import { asList } from "./shape.ts";

/** What goes with a town. */
function Contents({ town }: { town?: Fields }): ReactNode {
  const lists = { suburb: "suburb page", service_page: "service page", job: "recent job" };
  const counts = Object.entries(lists).flatMap(([key, name]) => {
    const count = asList(town?.[key]).length;
    return count > 0 ? counted(count, name) : [];
  });
  return counts.length > 0 && <p>With it go its {listed(counts)}. History can bring them back.</p>;
}

export function PageActions({ entry, one, value }: { entry: Entry; one: string; value?: Fields }): ReactNode {
  const navigate = useNavigate();
  const [isDeleting, setDeleting] = useState(false);
  return (
    <div className="form-actions">
      {entry.kind === "city" && (
        <Button label="Add a page for a service here" to={localPageLink({ town: entry.file })} />
      )}
      {entry.kind === "service" && (
        <Button label="Add its page for a town" to={localPageLink({ service: slugAt(entry.address) })} />
      )}
      <Rename
        subject={{ file: entry.file }}
        address={entry.address}
        onRenamed={(file) => navigate(editLink(file), { replace: true })}
      >
        Change the web address
      </Rename>
      <Button label={`Delete this ${one}`} look="danger" onClick={() => setDeleting(true)} />
      {isDeleting && (
        <DeletePage entry={entry} value={value} onCancel={() => setDeleting(false)}>
          {entry.kind === "city" && <Contents town={value} />}
          {entry.kind === "service" && (
            <p>
              Its jobs stay on their towns’ pages. Any published page of its own for a town goes too, and History can
              bring that back.
            </p>
          )}
        </DeletePage>
      )}
    </div>
  );
}
