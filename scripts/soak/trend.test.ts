import assert from "node:assert/strict";
import { test } from "node:test";
import { FEWEST_READINGS, trend } from "./trend.ts";

const START_MB = 114;
const LENGTHS = [FEWEST_READINGS, 60, 400];
const SEEDS = Array.from({ length: 300 }, (_, at) => 7919 * (at + 1));

/** A healthy debug build, round by round, in MB. */
const RECORDED = [
  114, 129, 131, 140, 133, 138, 148, 143, 145, 146, 141, 138, 142, 143, 142, 141, 137, 142, 142, 156, 147, 142, 143,
  138, 142, 140, 142, 146, 144, 155, 143, 150, 158, 157, 148, 144, 144, 143, 134, 135,
];

/** Like the recording: it fills its caches and then wanders, with each reading near the last, and some spikes. */
function healthy(seed: number, length: number): number[] {
  const random = (): number => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
  let drift = 0;
  return Array.from({ length }, (_, round) => {
    drift = drift / 2 + 14 * (random() - 0.5);
    return START_MB + 29 * (1 - 0.6 ** round) + drift + (random() < 0.1 ? 14 : 0);
  });
}

/** Adds `lost(share of the run gone by)` MB to each reading. */
const leaking = (readings: number[], lost: (gone: number) => number): number[] =>
  readings.map((size, round) => size + lost(round / (readings.length - 1)));

function assertEach(isLeaking: boolean, lost: (gone: number) => number): void {
  const made = LENGTHS.flatMap((length) => SEEDS.map((seed) => healthy(seed, length)));
  for (const readings of [RECORDED, ...made].map((series) => leaking(series, lost))) {
    assert.equal(trend(readings).isLeaking, isLeaking, readings.map(Math.round).join(" "));
  }
}

test("a healthy server's warm-up and noise are no leak", () => assertEach(false, () => 0));

test("nor is memory that is given back", () => assertEach(false, (gone) => -40 * gone));

test("nor is a cache that fills early, however large", () => assertEach(false, (gone) => 200 * Math.min(gone * 5, 1)));

test("a steady leak of half the starting size is one, and so is any larger", () => {
  for (const share of [0.5, 0.6, 1, 10, 100]) assertEach(true, (gone) => share * START_MB * gone);
});

test("so is one that comes in steps, or begins half way", () => {
  assertEach(true, (gone) => 15 * Math.floor(gone * 5));
  assertEach(true, (gone) => 2 * START_MB * Math.max(gone - 0.5, 0));
});

test("the line follows the readings after the warm-up, and spans the run", () => {
  const { from, to } = trend(Array.from({ length: 40 }, (_, round) => (round < 8 ? 1 : 100 + round)));
  assert.deepEqual([from, to], [100, 139]);
});

test("too few readings, or one that is missing, is an error and not a pass", () => {
  assert.throws(() => trend(RECORDED.slice(0, FEWEST_READINGS - 1)), /needs 40 readings/);
  for (const missing of [Number.NaN, 0]) assert.throws(() => trend([...RECORDED, missing]), /needs 40 readings/);
});
