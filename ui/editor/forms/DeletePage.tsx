import { type ReactNode, useState } from "react";
import { useNavigate } from "react-router-dom";
import { post } from "../api.ts";
import { type Entry, type Fields, SETTINGS } from "../generated.ts";
import { itemsOf, unlessEmpty } from "../jobs/parts/values.ts";
import { useDocument } from "../store/index.ts";
import { asFields, asText } from "./shape.ts";
import { ConfirmWithUses, useUses } from "./Uses.tsx";

type OfferProps = { file: string; index: number; label: string; isTicked: boolean; onChange(isTicked: boolean): void };

/** Only if nothing but this service uses the price. */
function PriceOffer({ file, index, label, isTicked, onChange }: OfferProps): ReactNode {
  const uses = useUses({ file: SETTINGS, field: `prices.job[${index}]` });
  if (!Array.isArray(uses) || uses.some((use) => use.file !== file)) return null;
  return (
    <label className="form-tick">
      <input type="checkbox" checked={isTicked} onChange={({ target }) => onChange(target.checked)} />
      Also remove “{label}” from your price list. Nothing else uses it.
    </label>
  );
}

type Props = { entry: Entry; value: Fields | undefined; onCancel(): void; children: ReactNode };

export function DeletePage({ entry, value, onCancel, children }: Props): ReactNode {
  const navigate = useNavigate();
  const settings = useDocument(SETTINGS);
  const [takesPrice, setTakesPrice] = useState(false);
  const jobs = itemsOf(asFields(settings?.value.prices).job);
  const price = entry.kind === "service" ? jobs.find(({ id }) => id && id === value?.price) : undefined;
  async function remove(): Promise<void> {
    await post("delete", { file: entry.file });
    if (takesPrice) settings?.set(["prices", "job"], unlessEmpty(jobs.filter((job) => job !== price)));
    await navigate(`/list/${entry.kind}`, { replace: true });
  }
  return (
    <ConfirmWithUses
      file={entry.file}
      title={`Delete “${entry.title}”?`}
      action="Delete"
      onConfirm={remove}
      onCancel={onCancel}
    >
      {children}
      {price && (
        <PriceOffer
          file={entry.file}
          index={jobs.indexOf(price)}
          label={asText(price.label)}
          isTicked={takesPrice}
          onChange={setTakesPrice}
        />
      )}
    </ConfirmWithUses>
  );
}
