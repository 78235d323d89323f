import { history, historyKeymap, standardKeymap } from "@codemirror/commands";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { BOLD, enter, ITALIC, toggleFormat } from "./commands.ts";
import { layout, markdown } from "./layout.ts";
import { pasted } from "./pasted.ts";
import { typing } from "./typing.ts";

export type ProseKind = "line" | "paragraph" | "markdown";

const rich: Extension = [
  markdown,
  typing,
  keymap.of([
    { key: "Enter", run: enter, shift: enter },
    { key: "Mod-b", run: toggleFormat(BOLD) },
    { key: "Mod-i", run: toggleFormat(ITALIC) },
  ]),
  EditorView.clipboardInputFilter.of(pasted),
  // Room for the toolbar, and the bar under it.
  EditorView.scrollMargins.of((view) => ({ bottom: view.hasFocus ? 170 : 0 })),
];

const light: Extension = [
  keymap.of([{ key: "Enter", run: () => true, shift: () => true }]),
  EditorView.clipboardInputFilter.of((text) => text.replace(/\s*[\r\n]\s*/g, " ")),
];

export const extensionsFor = (kind: ProseKind): Extension => [
  // A carriage return would otherwise be dropped from lines that the owner never touched.
  EditorState.lineSeparator.of("\n"),
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({
    spellcheck: "true",
    autocorrect: "on",
    autocapitalize: "sentences",
    "aria-multiline": String(kind !== "line"),
  }),
  // Chromium would keep a chip or a hidden mark at the edge of a selection that is typed over.
  EditorView.domEventHandlers({
    beforeinput({ inputType, data }, view) {
      if (inputType !== "insertText" || !data || view.state.selection.main.empty || view.composing) return false;
      view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
      return true;
    },
  }),
  kind === "markdown" ? rich : light,
  layout,
  history(),
  keymap.of([...standardKeymap, ...historyKeymap]),
];
