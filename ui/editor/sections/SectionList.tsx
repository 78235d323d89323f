import { Plus } from "lucide";
import { type ReactNode, useId, useState } from "react";
import { Button } from "../components/Button.tsx";
import { focusSoon, type PartProps, useReveal } from "../forms/form.ts";
import { Fieldset } from "../forms/Notes.tsx";
import { asList, fixedChoices } from "../forms/shape.ts";
import { type Json, REPEATABLE_SECTIONS, WORDING } from "../generated.ts";
import { useOverview, useStanding } from "../store/index.ts";
import { isHidden, kindOf, nameOfKind } from "./kinds.ts";
import { SectionItem } from "./SectionItem.tsx";
import { placesOf, useDraftPage } from "./shown.ts";
import "./sections.css";

/** Which sections the draft's page leaves out. Only a page that is up to date can say. */
function useEmpty(file: string | undefined, sections: Json[]): (index: number) => boolean {
  const { entries, problems } = useOverview();
  const [{ page, isCurrent }, { isKnown }] = [useDraftPage(file), useStanding()];
  const isUpToDate = page && isCurrent && isKnown && !problems.some(({ weight }) => weight === "error");
  const [last, setLast] = useState<string[]>([]);
  const markOf = (index: number): string =>
    `${kindOf(sections[index])} ${sections.slice(0, index).filter((it) => kindOf(it) === kindOf(sections[index])).length}`;
  if (isUpToDate) {
    const places = placesOf(page, sections, entries);
    const now = [...sections.keys()].filter((at) => !places.includes(at) && !isHidden(sections[at])).map(markOf);
    // The last answer stays meanwhile, or the form would jump at each key.
    if (String(now) !== String(last)) setLast(now);
  }
  return (index) => last.includes(markOf(index)) && !isHidden(sections[index]);
}

export function SectionList(props: PartProps): ReactNode {
  const { form, path } = props;
  const [schema, sections] = [props.schema.items ?? {}, asList(props.value)];
  const id = useId();
  const [open, setOpen] = useState<number>();
  const [chosen, setChosen] = useState("");
  const [news, setNews] = useState("");
  const isEmpty = useEmpty(form.file, sections);
  const isAbout = useOverview().entries.some(({ file, address }) => file === form.file && address === "/about");
  useReveal(path, ([index]) => setOpen(typeof index === "number" ? index : undefined));

  const nameAt = (index: number): string => nameOfKind(schema, kindOf(sections[index]));
  const offered = (fixedChoices(schema.properties?.kind) ?? []).filter(
    ({ value }) => REPEATABLE_SECTIONS.includes(value) || !sections.some((section) => kindOf(section) === value),
  );
  const next = offered.find(({ value }) => value === chosen) ?? offered[0];
  const focus = (part: string): void => focusSoon(() => document.getElementById(`${id}-${part}`));

  const add = (): void => {
    if (!next) return;
    // A call to action that closes the page goes on closing it.
    const at = sections.length - Number(kindOf(sections.at(-1)) === "call");
    form.set(path, sections.toSpliced(at, 0, { kind: next.value }));
    setOpen(at);
    setNews(`${next.label} added as ${at + 1} of ${sections.length + 1}.`);
    focus(`${at}`);
  };
  const move = (from: number, to: number): void => {
    form.set(path, sections.toSpliced(from, 1).toSpliced(to, 0, ...sections.slice(from, from + 1)));
    setOpen(open === from ? to : open === to ? from : open);
    setNews(`${nameAt(from)} moved to ${to + 1} of ${sections.length}.`);
    focus(`${to}-${to < from ? "up" : "down"}`);
  };
  const hide = (index: number): void => {
    const wasHidden = isHidden(sections[index]);
    form.set([...path, index, "hidden"], wasHidden ? undefined : true);
    setNews(`${nameAt(index)} ${wasHidden ? "shown" : "hidden"}.`);
  };
  const remove = (index: number): void => {
    form.set(path, sections.length > 1 ? sections.toSpliced(index, 1) : undefined);
    setOpen(undefined);
    setNews(`${nameAt(index)} removed.`);
    focus(sections.length > 1 ? `${Math.min(index, sections.length - 2)}-fold` : "add");
  };
  // With none listed, these pages have their usual ones.
  const mustKeepOne = sections.length === 1 && (form.file === WORDING || isAbout);

  return (
    <Fieldset {...props} hint="In order, from the top of the page." id={id} className="form-list">
      {sections.length > 0 && (
        <ol className="form-items">
          {sections.map((section, index) => (
            <SectionItem
              key={`${index} ${kindOf(section)}`}
              id={`${id}-${index}`}
              {...{ form, schema }}
              path={[...path, index]}
              value={section}
              label={nameAt(index)}
              isEmpty={isEmpty(index)}
              isOpen={open === index}
              onToggle={() => setOpen(open === index ? undefined : index)}
              onUp={index > 0 ? () => move(index, index - 1) : undefined}
              onDown={index < sections.length - 1 ? () => move(index, index + 1) : undefined}
              onHide={() => hide(index)}
              onRemove={mustKeepOne ? undefined : () => remove(index)}
            />
          ))}
        </ol>
      )}
      {mustKeepOne && <p className="hint">This page keeps one section on its list. To show none, hide it.</p>}
      <div className="section-add">
        <div className="field">
          <label htmlFor={`${id}-kind`}>New section</label>
          <select id={`${id}-kind`} value={next?.value} onChange={(event) => setChosen(event.target.value)}>
            {offered.map(({ value, label }) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        </div>
        <Button label="Add section" icon={Plus} id={`${id}-add`} onClick={add} />
      </div>
      <p className="unseen" aria-live="polite">
        {news}
      </p>
    </Fieldset>
  );
}
