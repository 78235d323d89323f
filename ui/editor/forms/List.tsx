import { Plus } from "lucide";
import { type ReactNode, useId, useState } from "react";
import { Button } from "../components/Button.tsx";
import type { Json } from "../generated.ts";
import { setAt } from "../paths.ts";
import { useOverview } from "../store/index.ts";
import { matches, onPage, PAGE, Pager, Search } from "./Finder.tsx";
import { type Form, focusSoon, type PartProps, useReveal } from "./form.ts";
import { Item } from "./Item.tsx";
import { Fieldset } from "./Notes.tsx";
import { asList, blank, idKeys, inSentence, keepingAddress, slugIn, slugKey, withIds } from "./shape.ts";
import { wordsOf } from "./summary.ts";

/** What the screen remembers of an item, which moves when the item does. */
interface Slot {
  key: number;
  isOpen: boolean;
  /** Nothing refers to it yet, so its id or address can follow its name. */
  isNew?: boolean;
}

let lastKey = 0;

export function List(props: PartProps): ReactNode {
  const { form, path, label, required } = props;
  const schema = props.schema.items ?? {};
  const items = asList(props.value);
  const id = useId();
  const overview = useOverview();
  const [query, setQuery] = useState("");
  const [page, setPage] = useState(0);
  const [kept, setSlots] = useState<Slot[]>([]);
  const slots = items.map((_, index) => kept[index] ?? { key: -1 - index, isOpen: items.length === 1 });
  const setOpen = (index: number, isOpen: boolean): void =>
    setSlots(slots.map((slot, at) => (at === index ? { ...slot, isOpen, isNew: false } : slot)));
  const goTo = (index: number): void => {
    setQuery("");
    setPage(Math.floor(index / PAGE));
  };
  useReveal(path, ([index]) => {
    if (typeof index !== "number") return;
    setOpen(index, true);
    goTo(index);
  });

  const rearrange = (next: Json[], nextSlots: Slot[], focus: string): void => {
    form.set(path, next.length === 0 && !required ? undefined : next);
    setSlots(
      nextSlots.map((slot) => (slot.key < 0 && next.length < items.length ? { ...slot, key: ++lastKey } : slot)),
    );
    focusSoon(() => document.getElementById(`${id}-${focus}`));
  };
  const add = (): void => {
    const slot = { key: ++lastKey, isOpen: true, isNew: true };
    rearrange([...items, withIds(schema, blank(schema, overview.today), items)], [...slots, slot], `${items.length}`);
    goTo(items.length);
  };
  const remove = (index: number): void => rearrange(items.toSpliced(index, 1), slots.toSpliced(index, 1), "add");
  const move = (from: number, to: number): void => {
    const moved = <T,>(all: T[]): T[] => all.toSpliced(from, 1).toSpliced(to, 0, ...all.slice(from, from + 1));
    rearrange(moved(items), moved(slots), `${to}-${to < from ? "up" : "down"}`);
    goTo(to);
  };
  const naming = (index: number): Form => ({
    ...form,
    set(at, json) {
      const item = setAt(items[index], at.slice(path.length + 1), json) ?? {};
      const isNew = slots[index]?.isNew || (slugKey(schema) && !slugIn(schema, items[index]));
      if (!isNew) return form.set([...path, index], keepingAddress(schema, item, items[index]));
      setSlots(slots.map((slot, other) => (other === index ? { ...slot, isNew: true } : slot)));
      form.set([...path, index], withIds(schema, item, items.toSpliced(index, 1)));
    },
  });

  const isFound = (index: number): boolean => matches(wordsOf(schema, items[index], overview).join(" "), query);
  // An open item stays, or it would vanish as the words that found it were changed.
  const found = [...items.keys()].filter((index) => !query || slots[index]?.isOpen || isFound(index));
  const search = (text: string): void => {
    setQuery(text);
    setPage(0);
    setSlots(slots.map((slot) => ({ ...slot, isOpen: false })));
  };
  return (
    <Fieldset {...props} id={id} className="form-list">
      {(items.length > PAGE || query) && (
        <Search
          label={`Search ${inSentence(label || props.schema.title || "")}`}
          {...{ query }}
          found={found.length}
          onChange={search}
        />
      )}
      {found.length > 0 && (
        <ol className="form-items">
          {onPage(found, page).map((index) => (
            <Item
              key={slots[index]?.key}
              id={`${id}-${index}`}
              form={slugKey(schema) || (slots[index]?.isNew && idKeys(schema).length > 0) ? naming(index) : form}
              schema={schema}
              path={[...path, index]}
              value={items[index]}
              label={`${schema.title ?? "Item"} ${index + 1}`}
              isOpen={Boolean(slots[index]?.isOpen)}
              onToggle={(isOpen) => setOpen(index, isOpen)}
              onUp={index > 0 ? () => move(index, index - 1) : undefined}
              onDown={index < items.length - 1 ? () => move(index, index + 1) : undefined}
              onRemove={() => remove(index)}
            />
          ))}
        </ol>
      )}
      <Pager page={page} count={found.length} onChange={setPage} />
      <Button
        label={`Add ${inSentence(schema.title ?? "another")}`}
        icon={Plus}
        id={`${id}-add`}
        look="form-add"
        onClick={add}
      />
    </Fieldset>
  );
}
