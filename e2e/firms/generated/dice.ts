// Seeded choices, and values that are never given out twice, so that each can be traced to its fact.

import { createHash } from "node:crypto";

export function diceFor(seed: number) {
  let rolls = 0;
  const roll = () => createHash("sha256").update(`${seed} ${rolls++}`).digest().readUInt32BE() / 2 ** 32;
  const between = (least, most) => least + Math.floor(roll() * (most - least + 1));
  const unused = (least, most) => {
    const left = Array.from({ length: most - least + 1 }, (_, at) => least + at);
    return () => left.splice(between(0, left.length - 1), 1)[0];
  };
  // Some firms have nearly every fact, and some nearly none.
  const fullness = [0.2, 0.5, 0.5, 0.7, 0.9][between(0, 4)];
  const chance = (odds = fullness) => roll() < odds;
  const [line, minutes] = [unused(100, 999), unused(11, 119)];
  return {
    between,
    chance,
    pick: (choices) => choices[between(0, choices.length - 1)],
    maybe: (make, odds = fullness) => (chance(odds) ? make() : undefined),
    some: (choices, odds = fullness) => choices.filter(() => chance(odds)),
    pounds: unused(100, 999),
    phone: () => `01632 960${line()}`,
    mobile: () => `07700 900${line()}`,
    arrival: () => (chance(0.5) ? [minutes()] : [minutes(), minutes()]).sort((a, b) => a - b).join("-"),
  };
}
