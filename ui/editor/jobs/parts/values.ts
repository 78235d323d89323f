// Reading documents, which may hold anything while they are being edited.

import { asFields, asList } from "../../forms/shape.ts";
import type { Fields, Json } from "../../generated.ts";

export function itemsOf(value: Json | undefined): Fields[] {
  return asList(value).map(asFields);
}

/** Trimmed, and without those left blank. */
export function filled(answers: Record<string, string>): Fields {
  const trimmed = Object.entries(answers).map(([name, text]) => [name, text.trim()]);
  return Object.fromEntries(trimmed.filter(([, text]) => text));
}

/** A list with nothing in it is left out of its file. */
export function unlessEmpty(items: Json[]): Json[] | undefined {
  return items.length > 0 ? items : undefined;
}

const POUNDS = /^£?\s*\d+(,\d{3})*(\.\d\d?)?$/;

export function unlessPounds(typed: string): string | false {
  return !POUNDS.test(typed.trim()) && "Give a price in pounds, like 75 or 75.50.";
}

export function listed(names: string[]): string {
  return new Intl.ListFormat("en-GB").format(names);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
