// The owner cannot see the marks round bold words or a link, so no edit may leave one unpaired or beside a space.
// The stretch being edited is read as characters that each have formats, changed, and written with marks again.

import type { EditorState } from "@codemirror/state";
import { type Format, layout, type Stretch } from "./layout.ts";

export interface Cell {
  text: string;
  /** Where it was in the text. A new one has no place. */
  at?: number;
  /** Outermost first. Two cells are in the same span if they hold the same object. */
  formats: Format[];
  /** No format may run across it. */
  isBreak?: boolean;
}

export interface Cells extends Stretch {
  cells: Cell[];
}

const LETTER = /^[\p{L}\d]/u;

export const isSpace = (cell: Cell): boolean => cell.text.trim() === "";

export const isEmphasis = ({ name }: Format): boolean => name === "StrongEmphasis" || name === "Emphasis";

/** The cells of a stretch, widened to take in the spaces and whole spans that touch it, and a letter beyond. */
export function readCells(state: EditorState, stretch: Stretch): Cells {
  const all = state.field(layout);
  let { from, to } = stretch;
  while (state.sliceDoc(from - 1, from) === " ") from--;
  while (state.sliceDoc(to, to + 1) === " ") to++;
  for (const span of all.spans.filter((near) => near.from <= to && near.to >= from)) {
    from = Math.min(from, span.from);
    to = Math.max(to, span.to);
  }
  if (LETTER.test(state.sliceDoc(from - 1, from))) from--;
  if (LETTER.test(state.sliceDoc(to, to + 1))) to++;
  const spans = all.spans.filter((span) => span.from >= from && span.to <= to);
  const prefixes = all.prefixes.filter((prefix) => prefix.from < to && prefix.to > from);
  const cells = state
    .sliceDoc(from, to)
    .split("")
    .flatMap((text, offset): Cell[] => {
      const at = from + offset;
      const formats = spans.filter((span) => span.from <= at && at < span.to);
      const isMark = formats.some((span) => at < span.from + span.open.length || at >= span.to - span.close.length);
      return isMark ? [] : [{ text, at, formats, isBreak: prefixes.some((mark) => mark.from <= at && at < mark.to) }];
    });
  return { from, to, cells };
}

/** Makes one span of two alike that have come to touch, as Markdown cannot write them side by side. */
function merged(cells: Cell[]): Cell[] {
  const standIns = new Map<Format, Format>();
  let last: Format[] = [];
  return cells.map((cell) => {
    last = cell.formats.map((format) => {
      const alike = isEmphasis(format) && last.find(({ name }) => name === format.name);
      if (alike) standIns.set(format, alike);
      return standIns.get(format) ?? format;
    });
    const formats = last;
    if (isSpace(cell)) last = [];
    return { ...cell, formats };
  });
}

/** Markdown cannot end bold between punctuation and a letter, so the letter is made bold too. */
function spread(cells: Cell[]): Cell[] {
  return cells.map((cell, index) => {
    if (!LETTER.test(cell.text)) return cell;
    const beside = [cells[index - 1], cells[index + 1]].flatMap((other) => {
      const hasMarks = other?.formats.some((format) => !isEmphasis(format) && !cell.formats.includes(format));
      return other && !isSpace(other) && (hasMarks || /[\p{P}\p{S}]$/u.test(other.text)) ? other.formats : [];
    });
    return { ...cell, formats: [...new Set([...cell.formats, ...beside.filter(isEmphasis)])] };
  });
}

/** A space has only the formats that the words on both sides of it share. */
function settled(cells: Cell[]): Format[][] {
  const nearest = (order: Cell[]): Format[][] => {
    let last: Format[] = [];
    return order.map((cell) => {
      if (cell.isBreak || !isSpace(cell)) last = cell.isBreak ? [] : cell.formats;
      return last;
    });
  };
  const following = nearest(cells.toReversed()).reverse();
  return nearest(cells).map((formats, index) => formats.filter((format) => following[index]?.includes(format)));
}

/** The text, and where each cell starts and ends in it. */
export function writeCells(cells: Cell[]): { text: string; places: Stretch[] } {
  const wanted = settled(merged(spread(cells)));
  const open: Format[] = [];
  let text = "";
  const closeAllBut = (formats: Format[]): void => {
    while (open.some((format) => !formats.includes(format))) text += open.pop()?.close;
  };
  const places = cells.map((cell, index): Stretch => {
    const formats = wanted[index] ?? [];
    closeAllBut(formats);
    const end = (format: Format): number => wanted.findLastIndex((others) => others.includes(format));
    const starting = isSpace(cell) ? [] : formats.filter((format) => !open.includes(format));
    // What lasts longest goes outermost.
    for (const format of starting.sort((one, other) => end(other) - end(one))) {
      open.push(format);
      text += format.open;
    }
    text += cell.text;
    return { from: text.length - cell.text.length, to: text.length };
  });
  closeAllBut([]);
  return { text, places };
}

/** The smallest change that turns `old`, which starts at `start`, into `text`. */
export function difference(old: string, text: string, start = 0): Stretch & { insert: string } {
  const most = Math.min(old.length, text.length);
  let head = 0;
  while (head < most && old[head] === text[head]) head++;
  let tail = 0;
  while (tail < most - head && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return { from: start + head, to: start + old.length - tail, insert: text.slice(head, text.length - tail) };
}
