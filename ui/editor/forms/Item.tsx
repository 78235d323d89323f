import { ArrowDown, ArrowUp, ChevronDown, type IconNode, Trash2 } from "lucide";
import { type ReactNode, useState } from "react";
import { Confirm } from "../components/Confirm.tsx";
import { Icon } from "../components/Icon.tsx";
import { toField } from "../paths.ts";
import { useOverview } from "../store/index.ts";
import { messagesWithin, type PartProps } from "./form.ts";
import { Part } from "./Part.tsx";
import { Rename } from "./Rename.tsx";
import { ignoreSecondTap } from "./secondTap.ts";
import { asFields, asText, idKeys, inSentence, isGroup, slugIn, slugKey } from "./shape.ts";
import { summaryOf } from "./summary.ts";
import { Tool } from "./Tool.tsx";
import { ConfirmWithUses } from "./Uses.tsx";

interface Props extends PartProps {
  id: string;
  isOpen: boolean;
  onToggle(isOpen: boolean): void;
  onUp: (() => void) | undefined;
  onDown: (() => void) | undefined;
  onRemove(): void;
}

/** One item of a list. One with several fields folds to a line. */
export function Item({ id, isOpen, onToggle, onUp, onDown, onRemove, ...part }: Props): ReactNode {
  const { form, schema, path, value, label } = part;
  const [isAsking, setAsking] = useState(false);
  const overview = useOverview();
  const [name, ...rest] = summaryOf(schema, value, overview);
  const isPage = schema.properties?.service && schema.properties.about;
  const parent = slugKey(schema) && overview.entries.find(({ file }) => file === form.file);
  const tool = (key: string, text: string, icon: IconNode, onClick: (() => void) | undefined): ReactNode => (
    <Tool id={`${id}-${key}`} {...{ text, icon, onClick }} />
  );
  const remove = (): void => {
    ignoreSecondTap();
    onRemove();
  };
  const ask = (): void => {
    ignoreSecondTap();
    setAsking(true);
  };
  const tools = (
    <div className="form-tools">
      {(onUp || onDown) && tool("up", `Move ${inSentence(label)} up`, ArrowUp, onUp)}
      {(onUp || onDown) && tool("down", `Move ${inSentence(label)} down`, ArrowDown, onDown)}
      {tool("remove", `Remove ${inSentence(label)}`, Trash2, name && isGroup(schema) ? ask : remove)}
    </div>
  );
  if (!isGroup(schema)) {
    return (
      <li id={id} className="form-line">
        <Part {...part} required />
        {tools}
      </li>
    );
  }
  const question = {
    title: `Remove “${name}”?`,
    action: "Remove",
    onConfirm: remove,
    onCancel: () => setAsking(false),
  };
  return (
    <li id={id} className="form-item">
      <button type="button" className="form-fold" aria-expanded={isOpen} onClick={() => onToggle(!isOpen)}>
        <span className="form-summary">
          <strong>{name ?? label}</strong> <span>{rest.slice(0, 4).join(" · ").slice(0, 120)}</span>
        </span>
        {messagesWithin(form, path).length > 0 && <span className="tag form-flag">Needs a look</span>}
        <Icon icon={ChevronDown} />
      </button>
      {isOpen && (
        <div className="form-opened">
          <Part {...part} label="" required />
          {parent && name && (
            <div className="form-beside">
              <Rename
                subject={{
                  file: parent.file,
                  suburb: { index: Number(path.at(-1)), name: asText(asFields(value).name) },
                }}
                address={`${parent.address}/${slugIn(schema, value)}`}
              >
                {`Change this ${inSentence(schema.title ?? "")}’s address`}
              </Rename>
            </div>
          )}
          {tools}
        </div>
      )}
      {isAsking &&
        (form.file && (idKeys(schema).length > 0 || schema.properties?.id || parent || isPage) ? (
          <ConfirmWithUses file={form.file} field={toField(path)} {...question} />
        ) : (
          <Confirm {...question} />
        ))}
    </li>
  );
}
