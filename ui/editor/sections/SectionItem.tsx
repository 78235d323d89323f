import { ArrowDown, ArrowUp, ChevronDown, Eye, EyeOff, Trash2 } from "lucide";
import { type ReactNode, useState } from "react";
import { Link } from "react-router-dom";
import { Button } from "../components/Button.tsx";
import { Confirm } from "../components/Confirm.tsx";
import { Icon } from "../components/Icon.tsx";
import { messagesAt, messagesWithin, type PartProps } from "../forms/form.ts";
import { Messages } from "../forms/Notes.tsx";
import { Part } from "../forms/Part.tsx";
import { ignoreSecondTap } from "../forms/secondTap.ts";
import { wordsOf } from "../forms/summary.ts";
import { Tool } from "../forms/Tool.tsx";
import { toField } from "../paths.ts";
import { withoutMarks } from "../screens/differences.ts";
import { useOverview } from "../store/index.ts";
import { fieldsFor, isHidden, kindOf, sourceOf } from "./kinds.ts";

interface Props extends PartProps {
  id: string;
  /** The page leaves it out, as it has nothing to show. */
  isEmpty: boolean;
  isOpen: boolean;
  onToggle(): void;
  onUp: (() => void) | undefined;
  onDown: (() => void) | undefined;
  onHide(): void;
  onRemove: (() => void) | undefined;
}

export function SectionItem(props: Props): ReactNode {
  const { id, form, path, value, label, isEmpty, isOpen, onToggle, onUp, onDown, onHide, onRemove } = props;
  const [isAsking, setAsking] = useState(false);
  const schema = fieldsFor(props.schema, value);
  const [words] = wordsOf(schema, value, useOverview()).map(withoutMarks);
  const name = `“${words?.slice(0, 40) ?? label}”`;
  const [source, hidden] = [sourceOf(kindOf(value)), isHidden(value)];
  const about = hidden ? ["Hidden", words].filter(Boolean).join(" · ") : isEmpty ? "Nothing to show yet" : words;
  const remove = (): void => {
    ignoreSecondTap();
    setAsking(Boolean(words) && !isAsking);
    if (!words || isAsking) onRemove?.();
  };
  return (
    <li id={id} className="form-item" data-field={toField(path)}>
      <div className={hidden ? "section-line section-hidden" : "section-line"}>
        <button type="button" id={`${id}-fold`} className="form-fold" aria-expanded={isOpen} onClick={onToggle}>
          <Icon icon={ChevronDown} />
          <span className="section-name">
            <strong>{label}</strong> <span>{about}</span>{" "}
            {messagesWithin(form, path).length > 0 && <b className="tag form-flag">Needs a look</b>}
          </span>
        </button>
        <Tool id={`${id}-up`} text={`Move ${name} up`} icon={ArrowUp} onClick={onUp} />
        <Tool id={`${id}-down`} text={`Move ${name} down`} icon={ArrowDown} onClick={onDown} />
        <Tool
          id={`${id}-hide`}
          text={`${hidden ? "Show" : "Hide"} ${name}`}
          icon={hidden ? EyeOff : Eye}
          onClick={onHide}
        />
      </div>
      {isOpen && (
        <div className="form-opened section-form">
          <Messages id={id} messages={["kind", "hidden"].flatMap((key) => messagesAt(form, [...path, key]))} />
          {isEmpty && (
            <p className="form-warning">
              This has nothing to show yet, so the page leaves it out. {!source && "Fill it in below."}
            </p>
          )}
          <Part {...{ form, schema, path, value }} label="" required />
          <div className="section-foot">
            {source && <Link to={source.to}>{source.name}</Link>}
            {onRemove && <Button label="Remove section" icon={Trash2} look="quiet" onClick={remove} />}
          </div>
        </div>
      )}
      {isAsking && (
        <Confirm title={`Remove ${name}?`} action="Remove" onConfirm={remove} onCancel={() => setAsking(false)}>
          <p>What you have put in it goes too. To keep that, hide it instead.</p>
        </Confirm>
      )}
    </li>
  );
}
