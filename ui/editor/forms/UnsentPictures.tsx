import { type ReactNode, useEffect } from "react";
import { Button } from "../components/Button.tsx";
import type { Json } from "../generated.ts";
import type { Path } from "../paths.ts";
import { type Editable, useDocument } from "../store/index.ts";
import { forget, isWaiting, note, type Outgoing, useOutbox, withSentNames } from "./outbox.ts";

/** Each text that holds `standIn`, and its place. */
function holding(standIn: string, value: Json | undefined, path: Path = []): [Path, string][] {
  if (typeof value === "string") return value.includes(standIn) ? [[path, value]] : [];
  if (typeof value !== "object" || value === null) return [];
  const parts = Array.isArray(value) ? [...value.entries()] : Object.entries(value);
  return parts.flatMap(([key, part]) => holding(standIn, part, [...path, key]));
}

function takeOut({ standIn, replaces }: Outgoing, document: Editable | undefined): void {
  const inText = new RegExp(`\\n{0,2}!\\[(?:\\\\.|[^\\]\\\\])*\\]\\(${standIn}\\)`, "g");
  for (const [path, text] of holding(standIn, document?.value)) {
    document?.set(path, text === standIn ? replaces : text.replace(inText, ""));
  }
  forget(standIn);
}

function Refusal({ picture, document }: { picture: Outgoing; document?: Editable }): ReactNode {
  return (
    <div className="alert" role="alert">
      <p>{picture.refusal}</p>
      <Button label="Take it out" onClick={() => takeOut(picture, document)} />
    </div>
  );
}

/** Opens a picture's document, whichever screen the owner has gone on to, and gives it the server's answer. */
function Delivery({ picture, file }: { picture: Outgoing; file: string }): ReactNode {
  const { standIn, name, refusal } = picture;
  const document = useDocument(file);
  useEffect(() => {
    if (!name || !document) return;
    const places = holding(standIn, document.value);
    for (const [path, text] of places) document.set(path, withSentNames(text));
    if (places.length === 0) note(standIn, { isPlaced: true });
  }, [standIn, name, document]);
  return refusal && document && <Refusal {...{ picture, document }} />;
}

/** Says on every screen what has not reached the server, and puts each picture in its place once it has. */
export function UnsentPictures(): ReactNode {
  const pictures = useOutbox().filter(({ isPlaced }) => !isPlaced);
  const waiting = pictures.filter(isWaiting);
  const [subject, them] = waiting.length === 1 ? ["1 photo is", "it"] : [`${waiting.length} photos are`, "them"];
  const promise = waiting.some(({ isOnlyInMemory }) => isOnlyInMemory)
    ? `This device has no room to keep ${them}, so leave this page open.`
    : `This device keeps ${them}, and sends ${them} while the editor is open.`;
  return (
    <>
      {waiting.length > 0 && (
        <p className="alert" role="status">
          {subject} not sent yet. {promise}
        </p>
      )}
      {pictures.map((picture) => {
        // The server follows a page that has been renamed, or that was begun with no signal.
        const { file } = picture;
        if (file) return <Delivery key={picture.standIn} {...{ picture, file }} />;
        return picture.refusal && <Refusal key={picture.standIn} picture={picture} />;
      })}
    </>
  );
}
