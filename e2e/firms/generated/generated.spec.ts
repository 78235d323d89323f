// Whatever facts a firm has or lacks, and whatever the time, its site says only what is true of it.

import { expect, test } from "@playwright/test";
import { firmOf } from "./firm.ts";
import { filesOf } from "./folder.ts";
import { faultsOf } from "./oracle/index.ts";
import { mark, PHRASES } from "./own-words.ts";
import { pagesOf } from "./pages.ts";

const FIRST_SEED = Number(process.env.FIRMS_SEED ?? 1);
const CASES = Number(process.env.FIRMS_CASES ?? 12);
const MOST_FIRMS_FOR_PHRASES = 60;

if (!Number.isInteger(FIRST_SEED) || !Number.isInteger(CASES) || CASES < 1) {
  throw new Error("FIRMS_SEED must be a whole number, and FIRMS_CASES one above 0");
}

function described(seed, firm) {
  const files = Object.entries(filesOf(firm)).map(([name, text]) => `# ${name}\n${text}`);
  return [`FIRMS_SEED=${seed} FIRMS_CASES=1, at ${firm.now.date} ${firm.now.time}`, ...files].join("\n\n");
}

for (let seed = FIRST_SEED; seed < FIRST_SEED + CASES; seed++) {
  test(`the site of firm ${seed} says only what is true`, async ({ request }) => {
    const firm = firmOf(seed);
    const faults = await pagesOf(firm, request).then(
      (pages) => pages.flatMap((page) => faultsOf(firm, page)),
      (error) => [error.message],
    );
    expect(faults, described(seed, firm)).toEqual([]);
  });
}

test("every phrase of the catalogue can be replaced, and is then on some firm's site", async ({ request }) => {
  let unseen = PHRASES.map(({ key }) => key);
  expect(unseen).toContain("home.title");
  for (let seed = 1; seed <= MOST_FIRMS_FOR_PHRASES && unseen.length > 0; seed++) {
    const firm = firmOf(seed, { replacesAll: true });
    const pages = await pagesOf(firm, request);
    expect(
      pages.flatMap((page) => faultsOf(firm, page)),
      described(seed, firm),
    ).toEqual([]);
    unseen = unseen.filter((key) => !pages.some(({ text }) => text.includes(mark(key))));
  }
  expect(unseen).toEqual([]);
});
