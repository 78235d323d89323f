// "Do you cover me?" A false yes leaves someone waiting for a van, so only a listed postcode or a whole name earns one.

import type { Branch } from "../generated.ts";
import type { LinkTo, PageFacts } from "../page.ts";
import { areaOf, includesDistrict, mayInclude, type Postcode, readPostcodes } from "./coverage-postcodes.ts";
import { containing, plainWords } from "./text.ts";

export interface CoveredCity extends LinkTo {
  where?: string;
  description: string;
  postcodeAreas: string[];
  otherNames: string[];
  /** Its suburbs, which have an `href`, and its neighbourhoods. */
  districts: { name: string; href?: string }[];
  nearbyAreas: string[];
  /** Set when a visit there differs from the firm's usual one. */
  facts?: PageFacts;
  branch?: Pick<Branch, "name" | "phone">;
}

/** Something that a visitor may have meant, with its best page. */
export interface Place extends LinkTo {
  city: CoveredCity;
  relation: "is" | "in" | "near";
}

export interface Coverage {
  /**
   * `guess` offers a place that the text holds, `alike` one whose name only resembles it, and `more` asks for the rest.
   */
  verdict: "yes" | "near" | "guess" | "alike" | "more" | "none";
  /** What the answer names. There are several only when places share a name. */
  places: Place[];
  /** Those places' cities, then any others that may be meant. */
  cities: CoveredCity[];
  /** None was typed, and one would settle it. */
  asksForPostcode: boolean;
  /** The district that was typed, when no city lists it. */
  uncovered?: string;
}

/** A sentence has no room for more places of one name. The list below it has them all. */
const MOST_NAMED = 3;

const wordsOf = (text: string): string => plainWords(text.replaceAll("&", " and ")).replace(/\bsaint\b/g, "st");
const joined = (words: string): string => words.replaceAll(" ", "");
const isCovered = (place: Place): boolean => place.relation !== "near";
const coveredFirst = (a: Place, b: Place): number => Number(isCovered(b)) - Number(isCovered(a));
const citiesOf = (places: Place[]): CoveredCity[] => places.map(({ city }) => city);

/** Prepares the names once, and gives a function that answers a search. */
export function coverageOf(cities: CoveredCity[]): (search: string) => Coverage {
  const named = cities.flatMap((city) => {
    const place = (relation: Place["relation"], name: string, href = city.href) => {
      const words = wordsOf(name);
      return { name, href, city, relation, words, key: joined(words) };
    };
    return [
      ...[city.name, city.name.replace(/^Isles? of /, ""), ...city.otherNames].map((name) => place("is", name)),
      ...city.districts.map(({ name, href }) => place("in", name, href)),
      ...city.nearbyAreas.map((name) => place("near", name)),
    ];
  });

  const areas = new Set(cities.flatMap((city) => city.postcodeAreas.map(areaOf)));
  const listing = (test: (listed: string) => boolean): CoveredCity[] =>
    cities.filter((city) => city.postcodeAreas.some(test));
  // A city that lists the district is closer than one that lists its whole area.
  const covering = ({ district }: Postcode, named?: CoveredCity): CoveredCity[] =>
    [
      listing((listed) => /\d/.test(listed) && includesDistrict(listed, district)),
      listing((listed) => includesDistrict(listed, district)),
    ].flatMap((equals) => equals.sort((a, b) => Number(b === named) - Number(a === named)));

  return (search) => {
    const words = wordsOf(search);
    const key = joined(words);
    const holds = containing(search);
    const mentioned = cities.filter((city) =>
      holds([city.name, ...city.postcodeAreas, ...city.districts.map(({ name }) => name)]),
    );

    // "London Road" says nothing about the town. An address ends with its town, so the last name comes first.
    const address = ` ${words} `.replace(/\S+ (road|rd|street|lane|avenue|way) /g, "");
    const endOf = (name: string): number => address.lastIndexOf(` ${name} `) + name.length;
    const inText = named
      .filter((place) => address.includes(` ${place.words} `))
      .sort((a, b) => endOf(b.words) - endOf(a.words) || b.words.length - a.words.length || coveredFirst(a, b));
    // A covered village's postal town may be one that is only nearby.
    const village = inText.find((place) => isCovered(place) && !inText[0]?.words.includes(place.words));
    if (village && inText[0]?.relation === "near") inText.unshift(village);

    // "M8 Glasgow" is on a motorway, and not in Manchester.
    const isElsewhere = (code: Postcode): boolean =>
      inText.length > 0 && !inText.some(({ city }) => covering(code).includes(city));
    const postcodes = readPostcodes(search, areas);
    const postcode = postcodes.find((code) => !code.isDoubtful && !(code.hasOtherMeaning && isElsewhere(code)));
    const asksForPostcode = !postcode && areas.size > 0;
    const answer = (verdict: Coverage["verdict"], places: Place[], others: CoveredCity[] = []): Coverage => {
      const all = [...new Set([...citiesOf(places), ...others, ...mentioned])];
      return { verdict: all.length > 0 ? verdict : "none", places, cities: all, asksForPostcode };
    };

    const offered = postcodes.flatMap((code) =>
      covering(code, inText.find(isCovered)?.city).map((city): Place => {
        const suburb = inText.find((place) => place.city === city && place.href !== city.href);
        const name = code.inward.length === 3 ? `${code.district} ${code.inward}` : code.district;
        return { name, href: (suburb ?? city).href, city, relation: "in" };
      }),
    );
    const choose = (verdict: Coverage["verdict"], places: Place[]): Coverage =>
      answer(verdict, places.slice(0, 1), citiesOf(places));

    if (postcode) {
      if (covering(postcode).length > 0) return choose("yes", offered);
      if (offered.length > 0) return choose("guess", offered);
      const possible = listing((listed) => mayInclude(listed, postcode));
      return { ...answer(possible.length > 0 ? "more" : "none", [], possible), uncovered: postcode.district };
    }

    const whole = named.filter(
      (place) =>
        key &&
        (place.key === key ||
          (place.relation === "in" &&
            key.startsWith(place.key) &&
            key === place.key + joined(wordsOf(place.city.name)))),
    );
    const covered = whole.filter(isCovered);
    if (whole.length > 0) {
      const meant = onePerCity(covered.length > 0 ? covered : whole);
      return answer(covered.length > 0 ? "yes" : "near", meant.slice(0, MOST_NAMED), citiesOf(meant));
    }
    if (key.length < 3) {
      const inArea = listing((listed) => areaOf(listed) === key.toUpperCase());
      return answer("more", [], inArea);
    }

    const alike = named
      .map((place) => ({ place, score: likeness(place.key, key) }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score || coveredFirst(a.place, b.place))
      .map(({ place }) => place);
    if (inText.length + offered.length > 0) return choose("guess", [...inText, ...offered, ...alike]);
    return choose(alike.length > 0 ? "alike" : "more", alike);
  };
}

function onePerCity(places: Place[]): Place[] {
  return places.filter((place) => places.find(({ city }) => city === place.city) === place);
}

/** 0 is no likeness. */
function likeness(name: string, typed: string): number {
  if (name.startsWith(typed)) return 3;
  if (isWithinSlips(name, typed, Math.min(Math.floor(typed.length / 4), 2))) return 2;
  return name.includes(typed) ? 1 : 0;
}

/** A slip is a letter that is wrong, missing, extra or swapped with the next. */
function isWithinSlips(a: string, b: string, slips: number): boolean {
  if (a === b) return true;
  if (slips === 0 || Math.abs(a.length - b.length) > slips) return false;
  const rest = (fromA: number, fromB: number, left = slips - 1): boolean =>
    isWithinSlips(a.slice(fromA), b.slice(fromB), left);
  if (a[0] === b[0]) return rest(1, 1, slips);
  return rest(1, 1) || rest(1, 0) || rest(0, 1) || (a[0] === b[1] && a[1] === b[0] && rest(2, 2));
}
