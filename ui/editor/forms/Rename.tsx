import { type ReactNode, useState } from "react";
import { post } from "../api.ts";
import { Confirm } from "../components/Confirm.tsx";
import { useOverview } from "../store/index.ts";
import { Control } from "./Control.tsx";
import { asText, slugOf } from "./shape.ts";

interface Props {
  subject: { file: string; suburb?: { index: number; name: string } };
  address: string;
  onRenamed?(file: string): unknown;
  /** The button's words. */
  children: string;
}

/** A button that asks for a new address. */
export function Rename({ subject, address, onRenamed, children }: Props): ReactNode {
  const site = useOverview().baseUrl.replace(/^https?:\/\/|\/$/g, "");
  const start = address.slice(0, address.lastIndexOf("/") + 1);
  const [text, setText] = useState<string>();
  // As it was when the dialog opened, whatever another tab does meanwhile.
  const [chosen, setChosen] = useState(subject);
  const slug = slugOf(text ?? "");
  const open = (): void => {
    setChosen(subject);
    setText(address.slice(start.length));
  };
  const close = (): void => setText(undefined);
  const rename = async (): Promise<void> => {
    if (!slug) return;
    const { file } = await post<{ file: string }>("rename", { ...chosen, slug });
    close();
    await onRenamed?.(file);
  };
  return (
    <>
      <button type="button" className="button" onClick={open}>
        {children}
      </button>
      {text !== undefined && (
        <Confirm title="Change the web address" action="Change address" onConfirm={rename} onCancel={close}>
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
      )}
    </>
  );
}
