import { Plus } from "lucide";
import { type ReactNode, useState } from "react";
import { Navigate, useNavigate, useParams } from "react-router-dom";
import { Button } from "../components/Button.tsx";
import { Confirm } from "../components/Confirm.tsx";
import { Screen } from "../components/Screen.tsx";
import type { Kind } from "../generated.ts";
import { editLink } from "../paths.ts";
import { createDocument, useOverview, useSchemas } from "../store/index.ts";
import { Control } from "./Control.tsx";
import { matches, onPage, Pager, Search } from "./Finder.tsx";
import { wordsFor } from "./kinds.ts";
import { Row } from "./Row.tsx";
import { asFields, asText, blank, inSentence, nameKey } from "./shape.ts";

/** About as many as a phone shows at once. */
const SHORT_LIST = 8;

function AddDialog({ kind, one, onCancel }: { kind: Kind; one: string; onCancel(): void }): ReactNode {
  const schema = useSchemas()[kind];
  const { today } = useOverview();
  const navigate = useNavigate();
  const [name, setName] = useState("");
  const [error, setError] = useState<string>();
  const key = nameKey(schema);
  const label = schema.properties?.[key]?.title ?? "Name";
  const add = async (): Promise<void> => {
    if (!name.trim()) return setError(`Type the ${one}’s ${inSentence(label)}.`);
    const value = { ...asFields(blank(schema, today)), [key]: name.trim() };
    await navigate(editLink(await createDocument(kind, name.trim(), value)));
  };
  return (
    <Confirm title={`New ${one}`} action={`Add ${one}`} onConfirm={add} onCancel={onCancel}>
      <Control
        schema={{ type: "string" }}
        label={label}
        required
        value={name}
        error={name.trim() ? undefined : error}
        onChange={(value) => setName(asText(value))}
      />
    </Confirm>
  );
}

export function ListScreen(): ReactNode {
  const words = wordsFor(useParams().kind);
  const { entries, problems } = useOverview();
  const [query, setQuery] = useState("");
  const [page, setPage] = useState(0);
  const [isAdding, setAdding] = useState(false);
  if (!words?.one) return <Navigate to="/content" replace />;
  const all = entries.filter((entry) => entry.kind === words.kind);
  const found = all.filter((entry) => matches(entry.title, query));
  const search = (text: string): void => {
    setQuery(text);
    setPage(0);
  };
  return (
    <Screen title={words.name} back="/content">
      <Button label={`Add ${words.one}`} icon={Plus} look="form-start" onClick={() => setAdding(true)} />
      {all.length > SHORT_LIST && (
        <Search label={`Search ${inSentence(words.name)}`} query={query} found={found.length} onChange={search} />
      )}
      {all.length === 0 && <p className="hint">You have no {inSentence(words.name)} yet.</p>}
      {found.length > 0 && (
        <ul className="rows">
          {onPage(found, page).map(({ file, title, isHidden }) => (
            <Row
              key={file}
              to={editLink(file)}
              name={title}
              isHidden={isHidden}
              hasProblem={problems.some((problem) => problem.file === file)}
            />
          ))}
        </ul>
      )}
      <Pager page={page} count={found.length} onChange={setPage} />
      {isAdding && <AddDialog kind={words.kind} one={words.one} onCancel={() => setAdding(false)} />}
    </Screen>
  );
}
