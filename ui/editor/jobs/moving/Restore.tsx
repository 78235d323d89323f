import { ArchiveRestore } from "lucide";
import { type ReactNode, useState } from "react";
import { useNavigate } from "react-router-dom";
import { post, upload } from "../../api.ts";
import { Button } from "../../components/Button.tsx";
import { Failure } from "../../components/Failure.tsx";
import { FileButton } from "../../components/FileButton.tsx";
import { useAction } from "../../components/useAction.ts";
import type { Restoration } from "../../generated.ts";
import { Names } from "./Names.tsx";
import { cancel, catchingUp } from "./offer.ts";

type Offer = Restoration & { id: string; name: string };

function Effects({ offer }: { offer: Offer }): ReactNode {
  const lists = {
    "Brought back": offer.added,
    "Changed to match the backup": offer.changed,
    "Removed, as the backup lacks them": offer.removed,
    "Your unpublished work on these is replaced": offer.unpublished,
  };
  return Object.entries(lists).map(
    ([title, names]) =>
      names.length > 0 && (
        <div key={title} className="job-note">
          <h3>{title}</h3>
          <Names names={names} />
        </div>
      ),
  );
}

export function Restore(): ReactNode {
  const navigate = useNavigate();
  const [offer, setOffer] = useState<Offer>();
  const { run, isBusy, error } = useAction();
  const differs = offer && offer.added.length + offer.changed.length + offer.removed.length > 0;

  const look = async (id: string, name: string): Promise<void> =>
    setOffer({ ...(await post("restore/plan", { id })), id, name });
  const forget = (): void => setOffer(undefined);
  const send = (file: File): unknown => run(async () => look((await upload("restore/upload", {}, file)).id, file.name));
  const accept = ({ id, name, shown }: Offer): unknown =>
    run(async () => {
      await post("restore/accept", { id, shown }).catch(catchingUp(() => look(id, name), forget));
      await navigate("/publish");
    });

  return (
    <section className="card stack job-form">
      <h2>Restore a backup</h2>
      {offer ? (
        <>
          <p role="status">
            <strong>{offer.name}</strong>{" "}
            {differs
              ? "would make these changes. Visitors see none of them until you publish."
              : "is the same as your site, so there is nothing to restore."}
          </p>
          {offer.otherFirm && (
            <p className="alert">
              This is a backup of {offer.otherFirm}, which is not the name on your site. Check that it is the right one.
            </p>
          )}
          <Effects offer={offer} />
          <div className="job-buttons">
            {differs && (
              <Button label="Restore it" look="primary" aria-disabled={isBusy} onClick={() => accept(offer)} />
            )}
            <Button
              label="Cancel"
              onClick={() => {
                cancel(offer.id);
                forget();
              }}
            />
          </div>
        </>
      ) : (
        <>
          <p>Put your site back as it was when a backup was made. You see what would change first.</p>
          <FileButton icon={ArchiveRestore} label="Choose a backup" accept=".zip" disabled={isBusy} onPick={send} />
        </>
      )}
      <p role="status">{isBusy && "Working on it. A large backup can take a few minutes…"}</p>
      <Failure message={error} />
    </section>
  );
}
