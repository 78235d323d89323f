// Finds a postcode in what a visitor typed, and compares it with the areas, districts and ranges that a city lists.

import { plainWords } from "./text.ts";

export interface Postcode {
  /** The first half: `LS1`. */
  district: string;
  /** As much of the second half as was typed. */
  inward: string;
  /** It may be a road or a door number, such as the M1 in "M1 services". */
  isDoubtful?: boolean;
}

/** Only central London has districts that end in a letter. */
const DISTRICT = "((?:[ENW]|[EW]C|[NS]W|SE)\\d[A-Z]|[A-Z]{1,2}\\d\\d?)";
const WHOLE = new RegExp(`^${DISTRICT}(\\d[A-Z]{2})$`);
const BEGUN = new RegExp(`^${DISTRICT} ?(\\d[A-Z]?)?$`);
/** "M5 2nd" with more words after it is a junction or a floor. */
const WHOLE_IN_TEXT = new RegExp(`.*\\b${DISTRICT} ?(?!(?:1ST|2ND|3RD|\\dTH) )(\\d[A-Z]{2})\\b`);
const ADDRESS = /^\w+ \w+$|\b(ROAD|RD|STREET|ST|LANE|AVENUE|CLOSE|WAY)\b/;
const DISTRICT_IN_TEXT = new RegExp(`.*\\b${DISTRICT}\\b`);
export const ROAD = /^[ABM]\d/;
const DOOR_NUMBER = /\b(FLAT|APT|APARTMENT|UNIT|ROOM|BLOCK|SUITE|PLOT|NO) ?[A-Z]{0,2}\d\w*/g;

export function readPostcode(search: string): Postcode | null {
  const text = plainWords(search)
    .toUpperCase()
    .replace(/ (UK|ENGLAND|SCOTLAND|WALES)$/, "")
    // A mark stays, so that the rest of "Flat 1, M1" is not read as if it was typed alone.
    .replace(DOOR_NUMBER, "#")
    // O and 0 are mixed up, but each place in a postcode takes only one: 0X1, Y01, CRO 1AA, LS1O and LS1 OAB.
    .replace(/\b0(?=[A-Z]\d)/g, "O")
    .replace(/\b([A-Z])0(?=\d)/g, "$1O")
    .replace(/(\b[A-Z]{2}(?=O ?\d[A-Z]{2}$)|\d ?(?=O( ?\d|[A-Z]{2}$|$)))O/g, (_, before) => `${before}0`)
    .replace(/^([A-Z]{1,2}) (?=\d)/, "$1");
  const sure = WHOLE.exec(text.replaceAll(" ", "")) ?? BEGUN.exec(text) ?? WHOLE_IN_TEXT.exec(text);
  const [, district, inward = ""] = sure ?? DISTRICT_IN_TEXT.exec(text) ?? [];
  if (!district) return null;
  // Roads are A, B or M and a number. An address ends with its postcode, and begins with its door.
  // Other text may end with a gate or a pitch, such as "stand G4".
  const isDoubtful =
    !sure && /^.\d/.test(district) && (ROAD.test(district) || !text.endsWith(district) || !ADDRESS.test(text));
  return { district, inward, isDoubtful };
}

/** `listed` is an area (`SW`), a district (`SW1` or `SW1A`) or a range (`SW1-SW9`). */
export function includesDistrict(listed: string, district: string): boolean {
  const [area, first, letter, last = first] = parts(listed);
  const [ownArea, number, ownLetter] = parts(district);
  const isInRange = Number(number) >= Number(first) && Number(number) <= Number(last);
  return area === ownArea && (!first || (isInRange && (!letter || letter === ownLetter)));
}

/** Whether more typing could lead to a listed district, as from `LS2` to `LS21` or from `SW1` to `SW1A`. */
export function mayInclude(listed: string, { district, inward }: Postcode): boolean {
  const goesOn = (digit: string): boolean => includesDistrict(listed, district + digit);
  return !inward && (listed.startsWith(district) || [..."0123456789"].some(goesOn));
}

function parts(code: string): (string | undefined)[] {
  return /(\D+)(\d*)(\w?)(?:-\D+(\d+))?/.exec(code)?.slice(1) ?? [];
}
