// "Do you cover me?" A false yes leaves someone waiting for a van, so only a listed postcode or a whole name earns one.

import type { Phone } from "../generated.ts";
import type { LinkTo } from "../page.ts";
import { includesDistrict, mayInclude, ROAD, readPostcode } from "./coverage-postcodes.ts";
import { containing, plainWords } from "./text.ts";

export interface CoveredCity extends LinkTo {
  description: string;
  postcodeAreas: string[];
  otherNames: string[];
  /** Its suburbs, which have an `href`, and its neighbourhoods. */
  districts: { name: string; href?: string }[];
  nearbyAreas: string[];
  responseTime: string;
  /** Its branch's number. */
  phone?: Phone;
}

/** Something that a visitor may have meant, with its best page. */
export interface Place extends LinkTo {
  city: CoveredCity;
  relation: "is" | "in" | "near";
}

export interface Coverage {
  /** `more` asks for the rest of what was typed. */
  verdict: "yes" | "near" | "guess" | "more" | "none";
  /** What the answer names. There are several only when places share a name. */
  places: Place[];
  /** Those places' cities, then any others that may be meant. */
  cities: CoveredCity[];
}

/** A sentence has no room for more places of one name. The list below it has them all. */
const MOST_NAMED = 3;

const wordsOf = (text: string): string => plainWords(text.replaceAll("&", " and ")).replace(/\bsaint\b/g, "st");
const joined = (words: string): string => words.replaceAll(" ", "");
const isCovered = (place: Place): boolean => place.relation !== "near";

/** Prepares the names once, and gives a function that answers a search. */
export function coverageOf(cities: CoveredCity[]): (search: string) => Coverage {
  const named = cities.flatMap((city) => {
    const place = (relation: Place["relation"], name: string, href = city.href) => {
      const words = wordsOf(name);
      return { name, href, city, relation, words, key: joined(words) };
    };
    return [
      ...[city.name, ...city.otherNames].map((name) => place("is", name)),
      ...city.districts.map(({ name, href }) => place("in", name, href)),
      ...city.nearbyAreas.map((name) => place("near", name)),
    ];
  });

  return (search) => {
    const words = wordsOf(search);
    const key = joined(words);
    const holds = containing(search);
    const mentioned = cities.filter((city) =>
      holds([city.name, ...city.postcodeAreas, ...city.districts.map(({ name }) => name)]),
    );
    const answer = (verdict: Coverage["verdict"], places: Place[], others: CoveredCity[] = []): Coverage => {
      const all = [...new Set([...places.map(({ city }) => city), ...others, ...mentioned])];
      return { verdict: all.length > 0 ? verdict : "none", places, cities: all };
    };
    const listing = (test: (listed: string) => boolean): CoveredCity[] =>
      cities.filter((city) => city.postcodeAreas.some(test));

    const postcode = readPostcode(search);
    let perhaps: CoveredCity[] = [];
    if (postcode) {
      const { district, inward, isDoubtful } = postcode;
      const covering = listing((listed) => includesDistrict(listed, district));
      // A city that lists the district is closer than one that lists its whole area.
      const city = listing((listed) => /\d/.test(listed) && includesDistrict(listed, district))[0] ?? covering[0];
      if (city && (!isDoubtful || ` ${words}`.endsWith(` ${wordsOf(`${city.name} ${district}`)}`))) {
        const name = inward.length === 3 ? `${district} ${inward}` : district;
        return answer("yes", [{ name, href: city.href, city, relation: "in" }], covering);
      }
      const possible = listing((listed) => mayInclude(listed, postcode));
      if (!isDoubtful) return answer(possible.length > 0 ? "more" : "none", [], possible);
      if (words.endsWith(wordsOf(district)) && !ROAD.test(district)) perhaps = covering;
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
      const theirs = meant.map(({ city }) => city);
      return answer(covered.length > 0 ? "yes" : "near", meant.slice(0, MOST_NAMED), theirs);
    }
    if (key.length < 3) {
      const inArea = listing((listed) => listed.replace(/\d.*/, "") === key.toUpperCase());
      return answer("more", [], inArea);
    }

    // "London Road" says nothing about the town.
    const address = ` ${words} `.replace(/\S+ (road|rd|street|lane|avenue|way) /g, "");
    const guesses = named
      .map((place) => ({ place, score: likeness(place.words, place.key, address, key) }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score || Number(isCovered(b.place)) - Number(isCovered(a.place)))
      .map(({ place }) => place);
    const likely = guesses.map(({ city }) => city);
    return answer(guesses.length > 0 ? "guess" : "more", guesses.slice(0, 1), [...likely, ...perhaps]);
  };
}

function onePerCity(places: Place[]): Place[] {
  return places.filter((place) => places.find(({ city }) => city === place.city) === place);
}

/** Best is a name inside the text, and the later the better, as an address ends with its town. 0 is no likeness. */
function likeness(nameWords: string, name: string, address: string, typed: string): number {
  const at = address.lastIndexOf(` ${nameWords} `);
  if (at >= 0) return 4 + at + nameWords.length;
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
