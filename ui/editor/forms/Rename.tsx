import { type ReactNode, useState } from "react";
import { post } from "../api.ts";
import { Button } from "../components/Button.tsx";
import { Confirm } from "../components/Confirm.tsx";
import type { NewAddress } from "../generated.ts";
import { useOverview } from "../store/index.ts";
import { Control } from "./Control.tsx";
import { asText, slugOf } from "./shape.ts";

interface Target {
  subject: Omit<NewAddress, "slug">;
  address: string;
  onRenamed?(file: string): unknown;
}

function Dialog({ subject, address, onRenamed, onClose }: Target & { onClose(): void }): ReactNode {
  const site = useOverview().baseUrl.replace(/^https?:\/\/|\/$/g, "");
  const start = address.slice(0, address.lastIndexOf("/") + 1);
  const [text, setText] = useState(address.slice(start.length));
  const slug = slugOf(text);
  const rename = async (): Promise<void> => {
    if (!slug) return;
    const { file } = await post("rename", { ...subject, slug });
    onClose();
    await onRenamed?.(file);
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
        <wbr />
        <b>{slug}</b>
      </p>
    </Confirm>
  );
}

/** A button that asks for a new address. */
export function Rename({ children, ...target }: Target & { children: string }): ReactNode {
  // As it was when the dialog opened, whatever another tab does meanwhile.
  const [chosen, setChosen] = useState<Target>();
  return (
    <>
      <Button label={children} onClick={() => setChosen(target)} />
      {chosen && <Dialog {...chosen} onClose={() => setChosen(undefined)} />}
    </>
  );
}
