import type { EditorState } from "@codemirror/state";
import type { Command } from "@codemirror/view";
import { type ReactNode, useContext, useId, useState } from "react";
import { Button } from "../components/Button.tsx";
import { Confirm } from "../components/Confirm.tsx";
import { Modal } from "../components/Modal.tsx";
import { Control } from "../forms/Control.tsx";
import { asText } from "../forms/shape.ts";
import type { Fact } from "../generated.ts";
import { useOverview } from "../store/index.ts";
import {
  insertText,
  linkAtCursor,
  pictureAtCursor,
  removeLink,
  removePicture,
  setLink,
  setPicture,
} from "./commands.ts";
import { PageFacts, useFacts } from "./facts.ts";

interface Props {
  state: EditorState;
  close(command?: Command): void;
}

/** A field of a dialog, and its text. `missing` is said while it is blank. */
function useAnswer(
  widget: string,
  label: string,
  first = "",
): [string, (missing?: string | false, hint?: string) => ReactNode] {
  const [text, setText] = useState(first);
  const draw = (missing?: string | false, hint?: string): ReactNode => (
    <Control
      schema={{ type: "string", "x-widget": widget }}
      {...{ label, hint }}
      required
      value={text}
      error={(!text.trim() && missing) || undefined}
      onChange={(value) => setText(asText(value))}
    />
  );
  return [text.trim(), draw];
}

/** People leave the start off an address, and a link needs it. */
function completed(address: string): string {
  if (/^([/#]|[a-z]+:)/i.test(address)) return address;
  if (/^\+?[\d ]+$/.test(address)) return `tel:${address.replaceAll(" ", "")}`;
  return /^[^/]+@/.test(address) ? `mailto:${address}` : `https://${address}`;
}

function LinkDialog({ state, close }: Props): ReactNode {
  const link = linkAtCursor(state);
  const pages = useOverview().choices.link;
  const [address, drawAddress] = useAnswer("link", "Where it leads", link?.address);
  const [words, drawWords] = useAnswer("plain", "Words to show");
  const [isChecked, setChecked] = useState(false);
  const shown = words || (pages?.find((page) => page.value === address)?.label ?? address);
  return (
    <Confirm
      title={link ? "Edit the link" : "Add a link"}
      action={link ? "Save link" : "Add link"}
      onConfirm={() => (address ? close(setLink(completed(address), shown)) : setChecked(true))}
      onCancel={() => close()}
    >
      {drawAddress(isChecked && "Choose a page, or type an address.")}
      {!link && state.selection.main.empty && drawWords(false, "Leave it blank to show the page’s name.")}
      {link && <Button label="Remove link" look="danger" onClick={() => close(removeLink)} />}
    </Confirm>
  );
}

function PictureDialog({ state, close }: Props): ReactNode {
  const picture = pictureAtCursor(state);
  const [name, drawName] = useAnswer("picture", "Picture", picture?.name);
  const [description, drawDescription] = useAnswer("plain", "What it shows", picture?.description);
  const [isChecked, setChecked] = useState(false);
  return (
    <Confirm
      title={picture ? "Edit the picture" : "Add a picture"}
      action={picture ? "Save picture" : "Add picture"}
      onConfirm={() => (name && description ? close(setPicture(name, description)) : setChecked(true))}
      onCancel={() => close()}
    >
      {drawName(isChecked && "Choose a picture.")}
      {drawDescription(isChecked && "Say what the picture shows.", "For people who cannot see it.")}
      {picture && <Button label="Remove picture" look="danger" onClick={() => close(removePicture)} />}
    </Confirm>
  );
}

function FactDialog({ close }: Props): ReactNode {
  const id = useId();
  const own = useContext(PageFacts);
  const rank = ({ name, value }: Fact): number => (value === "" && own.includes(name) ? 2 : Number(name === "phone"));
  // After the page's own, the emergency number is the one most often wanted, and the office's may look just the same.
  const facts = useFacts().sort((a, b) => rank(b) - rank(a));
  return (
    <Modal className="prose-facts" aria-labelledby={id} onClose={() => close()}>
      <h2 id={id}>Insert a fact</h2>
      <p className="hint">When the fact changes, these words change with it.</p>
      <ul className="rows">
        {facts.map(({ name, label, value }) => (
          <li key={name}>
            <button type="button" onClick={() => close(insertText(`{{${name}}}`))}>
              <span>
                <b>{label}</b>{" "}
                <span className="hint">{value || (own.includes(name) && "Each page fills this in")}</span>
              </span>
            </button>
          </li>
        ))}
      </ul>
      <Button label="Cancel" onClick={() => close()} />
    </Modal>
  );
}

export const DIALOGS = { link: LinkDialog, picture: PictureDialog, fact: FactDialog };

export type DialogName = keyof typeof DIALOGS;
