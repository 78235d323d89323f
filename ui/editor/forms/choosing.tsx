import { type ReactNode, useState } from "react";
import { ICONS } from "../../components/icons.ts";
import { Icon } from "../components/Icon.tsx";
import type { Choice } from "../generated.ts";
import { useOverview } from "../store/index.ts";
import { EXACT, type InputProps } from "./inputs.tsx";
import { asText, fixedChoices } from "./shape.ts";

const options = (choices: Choice[]): ReactNode =>
  choices.map(({ value, label }) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));

export function Choose({ schema, value, required, onChange, attributes }: InputProps): ReactNode {
  const key = schema["x-choices"];
  const overview = useOverview();
  const choices = (key ? overview.choices[key] : fixedChoices(schema)) ?? [];
  const usual = asText(schema.default);
  const text = asText(value) || usual;
  const choose = (next: string): void =>
    onChange(schema.oneOf?.find((choice) => String(choice.const) === next)?.const ?? next);
  const select = (
    <select {...attributes} value={text} onChange={(event) => choose(event.target.value)}>
      {((!required && !usual) || text === "") && (
        <option value="">{required === false ? "Not set" : "Choose one"}</option>
      )}
      {text !== "" && !choices.some((choice) => choice.value === text) && (
        <option value={text}>{text} (not on the list)</option>
      )}
      {options(choices)}
    </select>
  );
  if (schema["x-widget"] !== "icon") return select;
  const icon = Object.entries(ICONS).find(([name]) => name === text)?.[1];
  return (
    <div className="form-icon">
      {select}
      <span>{icon && <Icon icon={icon} />}</span>
    </div>
  );
}

const ELSEWHERE = "elsewhere";

/** One of the site's own pages, or any address. */
export function LinkInput({ value, onChange, attributes }: InputProps): ReactNode {
  const pages = useOverview().choices.link ?? [];
  const text = asText(value);
  const [isTyping, setTyping] = useState(false);
  const isElsewhere = isTyping || (text !== "" && !pages.some((page) => page.value === text));
  const choose = (next: string): void => {
    setTyping(next === ELSEWHERE);
    onChange(next === ELSEWHERE ? "" : next);
  };
  return (
    <>
      <select {...attributes} value={isElsewhere ? ELSEWHERE : text} onChange={(event) => choose(event.target.value)}>
        <option value="">Choose a page</option>
        <option value={ELSEWHERE}>Type an address…</option>
        {options(pages)}
      </select>
      {isElsewhere && (
        <input
          {...attributes}
          {...EXACT}
          id={undefined}
          type="text"
          inputMode="url"
          aria-label="Address"
          placeholder="https://"
          value={text}
          onChange={(event) => {
            setTyping(true);
            onChange(event.target.value);
          }}
        />
      )}
    </>
  );
}
