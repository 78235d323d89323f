// Keeps typing, deleting and pasting true to what the owner sees.

import {
  EditorSelection,
  EditorState,
  findClusterBreak,
  StateEffect,
  StateField,
  Transaction,
  type TransactionSpec,
} from "@codemirror/state";
import { type Cell, difference, isEmphasis, isSpace, readCells, writeCells } from "./cells.ts";
import { type Format, layout, prefixOfLine, type Stretch } from "./layout.ts";

export const setPending = StateEffect.define<Format[]>();

/** The formats for what is typed next, where they are not those of the words before the cursor. */
const pending = StateField.define<Format[] | undefined>({
  create: () => undefined,
  update(formats, { effects, docChanged, startState, newSelection }) {
    const chosen = effects.find((effect) => effect.is(setPending));
    if (chosen) return chosen.value;
    return docChanged || newSelection.main.head !== startState.selection.main.head ? undefined : formats;
  },
});

export const isIn = ({ at = -1 }: Cell, { from, to }: Stretch): boolean => from <= at && at < to;

/** The formats that all of a stretch has, or that words typed at the cursor would have. */
export function formatsAt(state: EditorState, stretch: Stretch, { cells } = readCells(state, stretch)): Format[] {
  if (stretch.from < stretch.to) {
    const words = cells.filter((cell) => isIn(cell, stretch) && !isSpace(cell) && !cell.isBreak);
    return words[0]?.formats.filter((format) => words.every((cell) => cell.formats.includes(format))) ?? [];
  }
  const before = cells.findLast(({ at = 0 }) => at < stretch.from)?.formats ?? [];
  const after = cells.find(({ at = 0 }) => at >= stretch.from)?.formats ?? [];
  return state.field(pending, false) ?? before.filter((format) => isEmphasis(format) || after.includes(format));
}

/** Replaces a stretch with `insert`, and leaves the cursor after it. */
export function replacing(state: EditorState, stretch: Stretch, insert: string, added: Format[] = []): TransactionSpec {
  const window = readCells(state, stretch);
  const before = window.cells.filter(({ at = 0 }) => at < stretch.from);
  const after = window.cells.filter(({ at = 0 }) => at >= stretch.to);
  const lastWord = before.findLast((cell) => !isSpace(cell));
  // Bold that goes on after a space joins the bold before it.
  const joined = (format: Format): Format =>
    (isEmphasis(format) && lastWord?.formats.find(({ name }) => name === format.name)) || format;
  const formats = [...formatsAt(state, stretch, window).map(joined), ...added];
  const isBreak = insert.includes("\n");
  const typed = (insert.match(/\s+|\S+/g) ?? []).map((text): Cell => ({ text, formats, isBreak }));
  const { text, places } = writeCells([...before, ...typed, ...after]);
  const endsInSpace = insert.endsWith(" ") && !isBreak;
  return {
    changes: difference(state.sliceDoc(window.from, window.to), text, window.from),
    selection: { anchor: window.from + (places[before.length + typed.length - 1]?.to ?? 0) },
    effects: endsInSpace && formats.some(isEmphasis) ? setPending.of(formats.filter(isEmphasis)) : [],
    scrollIntoView: true,
  };
}

/** Backspace or Delete beside a hidden mark takes what the owner sees there. */
function reachVisible(state: EditorState, { from, to }: Stretch, isBackward: boolean): Stretch {
  const isHidden = (stretch: Stretch): boolean => !readCells(state, stretch).cells.some((cell) => isIn(cell, stretch));
  const step = (at: number): number => {
    const line = state.doc.lineAt(at);
    let next = line.from + findClusterBreak(line.text, at - line.from, !isBackward);
    if (next === at) next += isBackward ? -1 : 1;
    state.field(layout).atoms.between(next, next, (start, end) => {
      if (start < next && next < end) next = isBackward ? start : end;
    });
    return next;
  };
  while (isHidden({ from, to }) && (isBackward ? from > 0 : to < state.doc.length)) {
    if (isBackward) from = step(from);
    else to = step(to);
  }
  return { from, to };
}

/** A deletion takes a paragraph's break whole, and the prefix of a line that it joins to another. */
function widened(state: EditorState, stretch: Stretch): Stretch {
  let { from, to } = stretch;
  const around = state.sliceDoc(Math.max(0, from - 2), to + 2);
  if (state.sliceDoc(from, to) === "\n" && around.includes("\n\n") && !around.includes("\n\n\n")) {
    if (state.sliceDoc(from - 1, from) === "\n") from--;
    else if (state.sliceDoc(to, to + 1) === "\n") to++;
  }
  const prefix = prefixOfLine(state, to);
  return { from, to: prefix?.from === to && state.doc.lineAt(from).from < from ? prefix.to : to };
}

/** Words on an empty line need empty lines round them, or they would join their neighbours. */
export function margins(state: EditorState, { from, to }: Stretch): [string, string] {
  const first = state.doc.lineAt(from);
  const last = state.doc.lineAt(to);
  const gap = (number: number): string =>
    number >= 1 && number <= state.doc.lines && state.doc.line(number).text.trim() ? "\n" : "";
  return [from > first.from ? "\n\n" : gap(first.number - 1), to < last.to ? "\n\n" : gap(last.number + 1)];
}

/** Puts `text` in the place of a stretch, as a paragraph of its own. */
export function asParagraph(state: EditorState, { from, to }: Stretch, text: string): TransactionSpec {
  const [above, below] = margins(state, { from, to });
  return {
    changes: { from, to, insert: above + text + below },
    selection: { anchor: from + above.length + text.length },
    scrollIntoView: true,
  };
}

function mendEdit(transaction: Transaction): Transaction | TransactionSpec {
  const state = transaction.startState;
  const edits: (Stretch & { insert: string })[] = [];
  transaction.changes.iterChanges((from, to, _start, _end, text) => edits.push({ from, to, insert: text.toString() }));
  const [edit] = edits;
  if (!edit || edits.length > 1 || (edit.to > 0 && edit.to - edit.from === state.doc.length)) return transaction;
  const userEvent = transaction.annotation(Transaction.userEvent);
  const cursor = state.selection.main;
  let stretch: Stretch = edit;
  if (!edit.insert && cursor.empty) stretch = reachVisible(state, edit, cursor.head > edit.from);
  if (!edit.insert) stretch = widened(state, stretch);
  const prefix = prefixOfLine(state, edit.from);
  if (prefix && edit.from === edit.to && edit.from < prefix.to) stretch = { from: prefix.to, to: prefix.to };
  const isLineEmpty = state.doc.lineAt(edit.from).length === 0 && edit.from === edit.to;
  if (isLineEmpty && margins(state, edit).join("")) return { ...asParagraph(state, edit, edit.insert), userEvent };
  // An item that loses its bullet becomes a paragraph, not the end of the item above.
  if (prefix && !edit.insert && stretch.from === prefix.from && stretch.to === prefix.to) {
    const [above] = margins(state, prefix);
    const changes = { from: prefix.from, to: prefix.to, insert: above };
    return { changes, selection: { anchor: prefix.from + above.length }, userEvent };
  }
  const spec = replacing(state, stretch, edit.insert);
  // A phone's keyboard loses its place in a word if its edit is swapped for another.
  const isSame = state.changes(spec.changes).apply(state.doc).eq(transaction.newDoc);
  return isSame && !state.field(pending) && !edit.insert.endsWith(" ") ? transaction : { ...spec, userEvent };
}

/** The cursor never rests before a line's prefix, where typing would undo it. */
function mendCursor(transaction: Transaction): Transaction | TransactionSpec[] {
  const { startState, newSelection } = transaction;
  const { head, empty } = newSelection.main;
  const prefix = prefixOfLine(startState, head);
  if (!empty || !prefix || head >= prefix.to) return transaction;
  const isLeaving =
    startState.selection.main.head === prefix.to && head > 0 && !transaction.isUserEvent("select.pointer");
  return [transaction, { selection: EditorSelection.cursor(isLeaving ? prefix.from - 1 : prefix.to, 1) }];
}

export const typing = [
  pending,
  EditorState.transactionFilter.of((transaction) => {
    if (!transaction.docChanged) return transaction.isUserEvent("select") ? mendCursor(transaction) : transaction;
    return transaction.isUserEvent("input") || transaction.isUserEvent("delete") ? mendEdit(transaction) : transaction;
  }),
];
