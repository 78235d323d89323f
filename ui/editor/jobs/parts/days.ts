import { longDate } from "../../../rules/text.ts";
import { DATE } from "../../forms/summary.ts";

/** A day that was typed into a file in words stays as it was typed. */
export function dayInWords(day: string): string {
  return DATE.test(day) ? longDate(day) : day;
}

export function periodInWords(from: string, to: string, today: string): string {
  const [first, last] = [dayInWords(from), dayInWords(to)];
  const isYearly = Boolean(from) && from.split(/\W+/).length === 2;
  const isOver = DATE.test(to || from) && (to || from) < today;
  const days = first && last && first !== last ? `${first} to ${last}` : first || last;
  return `${days}${isYearly ? ", every year" : ""}${isOver ? " (now past)" : ""}`;
}
