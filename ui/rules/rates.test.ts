import assert from "node:assert/strict";
import { test } from "node:test";
import { rateAt } from "./rates.ts";

const MINUTE = 60_000;
const HOURS = { nightStarts: 20 * 60, nightEnds: 7 * 60 };
const UK_CLOCK = new Intl.DateTimeFormat("en-GB", { timeZone: "Europe/London", timeStyle: "short" });

test("night runs from 8 PM up to 7 AM", () => {
  const rates = ["06:59", "07:00", "19:59", "20:00", "00:00"].map((time) =>
    rateAt(new Date(`2026-01-15T${time}Z`), HOURS),
  );
  assert.deepEqual(rates, ["night", "day", "day", "night", "night"]);
});

test("in summer the UK is an hour ahead of UTC", () => {
  const rates = ["05:59", "06:00", "18:59", "19:00"].map((time) => rateAt(new Date(`2026-07-15T${time}Z`), HOURS));
  assert.deepEqual(rates, ["night", "day", "day", "night"]);
});

// The second window does not span midnight, and ends in the hour that the clocks skip or repeat.
for (const [starts, ends, hours] of [
  ["20:00", "07:00", HOURS],
  ["00:00", "01:30", { nightStarts: 0, nightEnds: 90 }],
] as const) {
  test(`a night of ${starts}-${ends} agrees with Intl around both clock changes, for twelve years`, () => {
    for (let year = 2024; year < 2036; year++) {
      for (const month of [2, 9]) {
        for (let time = Date.UTC(year, month, 24); time < Date.UTC(year, month + 1, 2); time += 30 * MINUTE) {
          for (const moment of [new Date(time - MINUTE), new Date(time)]) {
            const clock = UK_CLOCK.format(moment);
            const isNight = starts > ends ? clock >= starts || clock < ends : clock < ends;
            assert.equal(rateAt(moment, hours), isNight ? "night" : "day", moment.toISOString());
          }
        }
      }
    }
  });
}
