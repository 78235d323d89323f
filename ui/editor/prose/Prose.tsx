import { Compartment, type EditorState, Transaction } from "@codemirror/state";
import { type Command, EditorView } from "@codemirror/view";
import { SquarePlus } from "lucide";
import { type ReactNode, useContext, useLayoutEffect, useRef, useState } from "react";
import { Icon } from "../components/Icon.tsx";
import type { Attributes } from "../forms/inputs.tsx";
import { addPicture, HomeFile, withSentNames } from "../forms/outbox.ts";
import { difference } from "./cells.ts";
import type { Host, Loss } from "./clipboard.ts";
import { DIALOGS, type DialogName } from "./dialogs.tsx";
import { useFacts } from "./facts.ts";
import { knownFacts } from "./layout.ts";
import { Offer } from "./Offer.tsx";
import { extensionsFor, type ProseKind } from "./setup.ts";
import { Toolbar } from "./Toolbar.tsx";
import "./prose.css";

interface Props {
  kind: ProseKind;
  value: string;
  onChange(value: string): void;
  attributes: Attributes;
}

const LOSSES: Record<Loss, string> = {
  formats:
    "With no signal, only the words were pasted. To keep links and headings, reload when you have one, and paste again.",
  pictures: "Pictures were left out of what you pasted. Copy and paste each by itself, or use Picture.",
  file: "Only pictures can go in the text. Add a download under “Pictures and downloads”, and link to it.",
};

const changing = new Compartment();

/** Text as it will look. Only `markdown` has formats; every kind shows facts as their values. */
export function Prose({ kind, value, onChange, attributes }: Props): ReactNode {
  const facts = useFacts();
  const parent = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<EditorView>();
  const [state, setState] = useState<EditorState>();
  const [dialog, setDialog] = useState<DialogName>();
  const [loss, setLoss] = useState<Loss>();
  const file = useContext(HomeFile);
  const latest = useRef({ value, onChange, file });
  latest.current = { value, onChange, file };

  useLayoutEffect(() => {
    const listener = EditorView.updateListener.of((update) => {
      setState(update.state);
      const isOwn = update.transactions.some((one) => one.docChanged && !one.annotation(Transaction.remote));
      if (isOwn) latest.current.onChange(withSentNames(update.state.doc.toString()));
    });
    const host: Host = {
      keepPicture: (photo) => addPicture(photo, { file: latest.current.file }).standIn,
      describePicture: () => setDialog("picture"),
      tell: setLoss,
    };
    const editor = new EditorView({
      doc: latest.current.value,
      extensions: [extensionsFor(kind, host), changing.of([]), listener],
      parent: parent.current ?? undefined,
    });
    editor.contentDOM.addEventListener("click", ({ target }) => {
      if (!(target instanceof HTMLImageElement && target.matches(".prose-picture"))) return;
      editor.dispatch({ selection: { anchor: editor.posAtDOM(target) } });
      setDialog("picture");
    });
    setView(editor);
    return () => editor.destroy();
  }, [kind]);

  // Facts are new objects after every save, and redrawing for that would disturb a word being typed.
  const settings = JSON.stringify([facts, attributes]);
  useLayoutEffect(() => {
    const given = Object.entries(attributes).flatMap(([name, text]) => (text ? [[name, String(text)]] : []));
    const named = { ...Object.fromEntries(given), "aria-labelledby": `${attributes.id}-label` };
    view?.dispatch({ effects: changing.reconfigure([knownFacts.of(facts), EditorView.contentAttributes.of(named)]) });
  }, [view, settings]);

  useLayoutEffect(() => {
    const shown = view?.state.doc.toString() ?? value;
    // A stand-in stays here after its picture is sent, or Undo would leave the new name behind.
    if (withSentNames(shown) === withSentNames(value)) return;
    const annotations = [Transaction.remote.of(true), Transaction.addToHistory.of(false)];
    view?.dispatch({ changes: difference(shown, value), annotations });
  }, [view, value]);

  const run = (command: Command): void => {
    if (view) command(view);
    view?.focus();
  };
  // A dialog holds the focus until it has gone.
  const [hasClosed, setClosed] = useState(false);
  useLayoutEffect(() => {
    if (hasClosed && !dialog) view?.focus();
  }, [view, hasClosed, dialog]);
  const close = (command?: Command): void => {
    if (view) command?.(view);
    setDialog(undefined);
    setClosed(true);
  };
  const Dialog = dialog && DIALOGS[dialog];
  return (
    <div className={`prose prose-${kind}`}>
      <div ref={parent} />
      {kind === "markdown" && state && (
        <Toolbar {...{ state, run }} editorId={attributes.id} open={setDialog}>
          {loss && (
            <p className="prose-offer" role="alert">
              {LOSSES[loss]}
            </p>
          )}
          <Offer {...{ state, run }} />
        </Toolbar>
      )}
      {kind !== "markdown" && state && <Offer {...{ state, run }} />}
      {kind !== "markdown" && (
        <button
          type="button"
          className="form-tool"
          title="Insert a fact"
          aria-describedby={`${attributes.id}-label`}
          onClick={() => setDialog("fact")}
        >
          <Icon icon={SquarePlus} />
          <span className="unseen">Insert a fact</span>
        </button>
      )}
      {Dialog && state && <Dialog state={state} close={close} />}
    </div>
  );
}
