import { type ReactNode, useEffect, useState } from "react";
import { Link } from "react-router-dom";
import { Confirm } from "../components/Confirm.tsx";
import type { Use } from "../generated.ts";
import { editLink, isUpload } from "../paths.ts";
import { useOverview } from "../store/index.ts";
import { messageOf, request } from "../store/request.ts";

interface Subject {
  file: string;
  /** An item with an id, if not the whole file. */
  field?: string | undefined;
}

/** The uses, or why they are not known. `undefined` until the answer comes. */
export function useUses({ file, field = "" }: Subject): Use[] | string | undefined {
  const [uses, setUses] = useState<Use[] | string>();
  useEffect(() => {
    request("get", "uses", { file, field }).then(setUses, (error) => setUses(messageOf(error)));
  }, [file, field]);
  return uses;
}

export function Uses({ uses, onLeave }: { uses: Use[] | string | undefined; onLeave?: () => void }): ReactNode {
  if (uses === undefined) return <p role="status">Looking for where it is used…</p>;
  if (typeof uses === "string") return <p className="error">We could not find out where it is used. {uses}</p>;
  if (uses.length === 0) return <p>Nothing else on your site links to it or needs it.</p>;
  const [needs, mentions] = [uses.filter((use) => !use.isMention), uses.filter((use) => use.isMention)];
  const list = (lead: string, all: Use[], advice = ""): ReactNode =>
    all.length > 0 && (
      <>
        <p>
          {lead} {all.length === 1 ? "one place" : `${all.length} places`}
          {advice}:
        </p>
        <ul className="form-uses">
          {all.map((use) => (
            <li key={`${use.file} ${use.field}`}>
              <Link to={editLink(use.file, use.field)} onClick={() => onLeave?.()}>
                {use.place}
              </Link>
              {use.hidesSection && <p>That section has no other service, so it will be hidden.</p>}
            </li>
          ))}
        </ul>
      </>
    );
  return (
    <>
      {list("It is used in", needs)}
      {list("Your words mention it in", mentions, ", and stay as they are until you change them")}
    </>
  );
}

interface Props extends Subject {
  title: string;
  action: string;
  onConfirm(): unknown;
  onCancel(): void;
  children?: ReactNode;
}

/** Asks only once it can say where the thing is used. */
export function ConfirmWithUses({ file, field, children, ...dialog }: Props): ReactNode {
  const uses = useUses({ file, field });
  const hasWork = useOverview().unpublished.includes(file) && !field && !isUpload(file);
  if (uses === undefined) return <Uses uses={uses} />;
  return (
    <Confirm {...dialog}>
      {children}
      <Uses uses={uses} onLeave={dialog.onCancel} />
      {Array.isArray(uses) && uses.some((use) => !use.isMention) && (
        <p>
          {!field && !isUpload(file)
            ? "It leaves your menus too. If it is published, other links to it will lead to its list or your home page."
            : "If it goes, you will be shown anything left to mend before you publish."}
        </p>
      )}
      {hasWork && <p>What you have not yet published of it is discarded first. History can bring that back.</p>}
    </Confirm>
  );
}
