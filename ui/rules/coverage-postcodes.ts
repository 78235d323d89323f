// Finds postcodes in what a visitor typed, and compares them with the areas, districts and ranges that a city lists.

import { plainWords } from "./text.ts";

export interface Postcode {
  /** The first half: `LS1`. */
  district: string;
  /** As much of the second half as was typed. */
  inward: string;
  /** The words beside it may make it something else, as in "M1 services" and "Flat E2". */
  isDoubtful?: boolean;
  /** It is also a motorway or a word in text-speak, so a town elsewhere that is named beside it outranks it. */
  hasOtherMeaning?: boolean;
}

/** Eight areas have one letter, and only central London has districts that end in one. */
const DISTRICT = "((?:[ENW]|[EW]C|[NS]W|SE)\\d[A-Z]|(?:[BEGLMNSW]|[A-Z]{2})\\d\\d?)";
const WHOLE = new RegExp(`^${DISTRICT}(\\d[A-Z]{2})$`);
const BEGUN = new RegExp(`^${DISTRICT} ?(\\d[A-Z]?)?$`);
/** "2nd floor" and "2am" are not the second half of a postcode. */
const IN_TEXT = new RegExp(`\\b${DISTRICT}(?:(?: (?!(?:1ST|2ND|3RD|\\dTH) \\w|\\d[AP]M))?(\\d[A-Z]{2}))?\\b`, "g");

/** No other road shares its name with a district: there is no area A, and B roads have three or four digits. */
const MOTORWAY = /^M([1-689]|1[18]|2[03567]|32|4[02589]|5[03-8]|6[0-25-79]|7[347]|[89]0)$/;
const ROADSIDE = "NEAR|MOTORWAY|SERVICES|JUNCTION|JCT|J\\d+|EXIT|LAY ?BY|(HARD )?SHOULDER|\\w+BOUND";
const BEFORE_ROAD = new RegExp(`\\b(THE|ON|OFF|ALONG|DOWN|(${ROADSIDE})( \\d+)?( ,)?) $`);
const AFTER_ROAD = new RegExp(
  `^( ,)?( \\d\\w*)? ((${ROADSIDE}|TOLL|SLIP|BETWEEN|TOWARDS?|HEADING)\\b|(NORTH|SOUTH|EAST|WEST)( ,|$))`,
);
/** Towns on the signs of those motorways, outside Greater Manchester. No address there has an M postcode. */
const SIGNPOSTED = `ASHFORD BANBURY BARNSLEY BASINGSTOKE BATH BEDFORD BIRMINGHAM BLACKBURN BLACKPOOL BRISTOL CAMBRIDGE
  CANTERBURY CARDIFF CARLISLE CHELTENHAM CHESTER CHESTERFIELD COVENTRY CRAWLEY CREWE DARTFORD DERBY DONCASTER DOVER EDINBURGH EXETER
  FOLKESTONE GATWICK GLASGOW GLOUCESTER HARLOW HEATHROW HUDDERSFIELD HULL KENDAL LANCASTER LEEDS LEICESTER LIVERPOOL LONDON LUTON
  MAIDSTONE KEYNES MILTON NEWBURY NEWPORT NORTHAMPTON NOTTINGHAM OXFORD PENRITH PERTH PORTSMOUTH PRESTON READING RUGBY SHEFFIELD SLOUGH
  SOUTHAMPTON STAFFORD STANSTED STIRLING STOKE SWANSEA SWINDON TAUNTON WAKEFIELD WALSALL WARRINGTON WARWICK WATFORD WINCHESTER
  WORCESTER`.split(/\s+/);
const NAMED_SERVICES = /^( ,)?( (?!LOCK)[A-Z]+){1,2} SERVICES\b/;
/** Before, mate, late and wait. */
const TEXT_SPEAK = /^(B4|[MLW]8)$/;
const AFTER_TEXT_SPEAK = /^ (\d\w* ?[AP]M|MIDNIGHT|NOON|DARK|(I ?M|I AM|WE ARE|WE ?RE) (IN|AT))\b/;
const CALLED_A_DISTRICT = /^ (AREA|DISTRICT|POST ?CODE)/;
/** `E2` may be a door, which `LS2` and `W1A` are not. */
const SHORT = /^.\d+$/;
/** What a letter and a number may be the name of. "My flat" needs no number, so what follows that is where it is. */
const LABEL =
  /\b(FLAT|APT|APARTMENT|STUDIO|UNIT|ROOM|BLOCK|SUITE|WARD|PLOT|PITCH|STAND|LEVEL|ZONE|PLATFORM|CAR PARK|NO|AUDI|BMW) $/;
/** These label a place only when they do not end a name, as they do in Forest Gate and Cardiff Bay. */
const LONE_LABEL = /(^|, |\b(AT|IN|ON|BY|AIRPORT|PARKING|LOADING) )(GATE|BAY|ROW) $/;
const OWN_HOME = /\b(MY|OUR) (FLAT|APARTMENT) $/;

const UNSURE = "?";

/** Capitals with single spaces, and ` , ` wherever a phrase ends. */
function tidied(search: string, areas: Set<string>): string {
  return (
    search
      // S.W.1 and HackneyE8.
      .replace(/\b([a-z])\.(?=[a-z]\b)/gi, "$1")
      .replace(/([a-z]{3})(?=[A-Z]{1,2}\d)/g, "$1 ")
      .split(/[,;(]| - /)
      .map(plainWords)
      .filter(Boolean)
      .join(" , ")
      .toUpperCase()
      .replace(/( ,)? (UK|ENGLAND|SCOTLAND|WALES)$/, "")
      // O and 0 are mixed up, but each place in a postcode takes only one: 0X1, Y01, CRO 1AA, LS1O and LS1 OAB.
      .replace(/\b0(?=[A-Z]\d)/g, "O")
      .replace(/\b([CPSY])0(?=\d)/g, "$1O")
      .replace(/(\b[A-Z]{2}(?=O ?\d[A-Z]{2}$)|\d(?=O(\d|\b|[A-Z]{2}\b))|\d (?=O[A-Z]{2}$))O/g, (_, kept) => `${kept}0`)
      // No postcode has an I in its first half, or an L after its area: LSI 4AP.
      .replace(/\b([A-Z]{2}(?=[IL])|[A-Z](?=I))[IL](?=[A-Z\d]? ?\d[A-Z]{2}$)/, (all, area) =>
        areas.has(area) ? `${area}1` : all,
      )
      // "LS 6" is a district, where "at 6" is not. Amid words, "M&S 24 High St" and "so 20 minutes" may be either.
      .replace(/(\w )?\b([A-Z]{1,2}) (?=\d(\d? [A-Z])?)/g, (all, before = "", area, after) => {
        const isUnsure = before && after && /^(.|SO|ME|ST)$/.test(area);
        return areas.has(area) ? before + (isUnsure ? UNSURE : "") + area : all;
      })
  );
}

/** The town must be all that is said, as "Chester Road M16" is an address. */
function isTown(text: string): boolean {
  const words = text.match(/\b(?!(AT|BY|IN|TO)\b)\w+/g);
  return words?.every((word) => SIGNPOSTED.includes(word)) ?? false;
}

function isDoubtful(district: string, before: string, after: string): boolean {
  const isRoad =
    MOTORWAY.test(district) &&
    (BEFORE_ROAD.test(before) || AFTER_ROAD.test(after) || NAMED_SERVICES.test(after) || isTown(before + after));
  const isDoor = SHORT.test(district) && (LABEL.test(before) || LONE_LABEL.test(before)) && !OWN_HOME.test(before);
  const isWord = TEXT_SPEAK.test(district) && AFTER_TEXT_SPEAK.test(after);
  return isDoor || isWord || before.endsWith(UNSURE) || (isRoad && !CALLED_A_DISTRICT.test(after));
}

function certainty({ district, inward, isDoubtful }: Postcode): number {
  if (inward) return 3;
  return isDoubtful ? 0 : SHORT.test(district) ? 1 : 2;
}

/**
 * Whatever in the text may be the visitor's postcode, the likeliest first. `areas` are those that the firm lists,
 * which are known even with a space before their number.
 */
export function readPostcodes(search: string, areas: Set<string>): Postcode[] {
  const text = tidied(search, areas);
  const alone = WHOLE.exec(text.replace(/\W/g, "")) ?? BEGUN.exec(text.replace(/^([A-Z]{1,2}) /, "$1"));
  const found = (alone ? [alone] : [...text.matchAll(IN_TEXT)]).map(
    ({ 0: all, 1: district = "", 2: inward, index }) => ({
      district,
      inward: inward ?? "",
      isDoubtful: !alone && !inward && isDoubtful(district, text.slice(0, index), text.slice(index + all.length)),
      hasOtherMeaning: !inward && (MOTORWAY.test(district) || TEXT_SPEAK.test(district)),
    }),
  );
  // An address ends with its postcode, so the later of two equals comes first.
  const [best, ...others] = found.reverse().sort((a, b) => certainty(b) - certainty(a));
  if (!best) return [];
  // Beside a real postcode, a road is only a road.
  return [best, ...others.filter((other) => other.isDoubtful === best.isDoubtful && !other.inward === !best.inward)];
}

/** `listed` is an area (`SW`), a district (`SW1` or `SW1A`) or a range (`SW1-SW9`). */
export function includesDistrict(listed: string, district: string): boolean {
  const [area, first, letter, last = first] = parts(listed);
  const [ownArea, number, ownLetter] = parts(district);
  const isInRange = Number(number) >= Number(first) && Number(number) <= Number(last);
  return area === ownArea && (!first || (isInRange && (!letter || letter === ownLetter)));
}

/** Whether a listed district may be meant: `LS2` may go on to `LS21`, `SW1` to `SW1A`, and `LS2 2` may be `LS22`. */
export function mayInclude(listed: string, { district, inward }: Postcode): boolean {
  const goesOn = (digit: string): boolean => includesDistrict(listed, district + digit);
  if (inward) return inward.length === 1 && goesOn(inward);
  return listed.startsWith(district) || [..."0123456789"].some(goesOn);
}

export function areaOf(listed: string): string {
  return listed.replace(/\d.*/, "");
}

function parts(code: string): (string | undefined)[] {
  return /(\D+)(\d*)(\w?)(?:-\D+(\d+))?/.exec(code)?.slice(1) ?? [];
}
