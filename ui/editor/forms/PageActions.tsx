import { type ReactNode, useState } from "react";
import { useNavigate } from "react-router-dom";
import { post } from "../api.ts";
import { Confirm } from "../components/Confirm.tsx";
import type { Entry } from "../generated.ts";
import { editLink } from "../paths.ts";
import { useOverview } from "../store/index.ts";
import { Control } from "./Control.tsx";
import { asText, slugOf } from "./shape.ts";
import { ConfirmWithUses } from "./Uses.tsx";

function Rename({ entry, onClose }: { entry: Entry; onClose(): void }): ReactNode {
  const navigate = useNavigate();
  const site = useOverview().baseUrl.replace(/^https?:\/\/|\/$/g, "");
  const start = entry.address.slice(0, entry.address.lastIndexOf("/") + 1);
  const old = entry.address.slice(start.length);
  const [text, setText] = useState(old);
  const slug = slugOf(text);
  const rename = async (): Promise<void> => {
    if (slug === old) return onClose();
    if (!slug) return;
    const { file } = await post<{ file: string }>("rename", { file: entry.file, slug });
    await navigate(editLink(file), { replace: true });
  };
  return (
    <Confirm title="Change the web address" action="Change address" onConfirm={rename} onCancel={onClose}>
      <Control
        schema={{ type: "string", "x-widget": "url" }}
        label="End of the address"
        hint="The old address will lead to the new one, and your own links will be mended."
        error={slug ? undefined : "Type some letters or numbers."}
        value={text}
        onChange={(value) => setText(asText(value))}
      />
      <p className="form-address">
        {site + start}
        <b>{slug}</b>
      </p>
    </Confirm>
  );
}

export function PageActions({ entry, one }: { entry: Entry; one: string }): ReactNode {
  const navigate = useNavigate();
  const [dialog, setDialog] = useState<"rename" | "delete">();
  const close = (): void => setDialog(undefined);
  const remove = async (): Promise<void> => {
    await post("delete", { file: entry.file });
    await navigate(`/list/${entry.kind}`, { replace: true });
  };
  return (
    <div className="form-actions">
      <button type="button" className="button" onClick={() => setDialog("rename")}>
        Change the web address
      </button>
      <button type="button" className="button danger" onClick={() => setDialog("delete")}>
        Delete this {one}
      </button>
      {dialog === "rename" && <Rename entry={entry} onClose={close} />}
      {dialog === "delete" && (
        <ConfirmWithUses
          file={entry.file}
          title={`Delete “${entry.title}”?`}
          action="Delete"
          onConfirm={remove}
          onCancel={close}
        />
      )}
    </div>
  );
}
