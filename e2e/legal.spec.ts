// What the law asks of the privacy policy and terms that each new folder starts with.

import { sampleContent, startServer } from "./support/binary.ts";
import { main } from "./support/find.ts";
import { starter } from "./support/firms.ts";
import { expect, test } from "./support/test.ts";

test.use({ javaScriptEnabled: false });

const URGENT_REPAIRS = /not apply to urgent repairs[^.]*\. It does apply to [^.]*goods[^.]* that visit/;
const STATED = {
  "/privacy": [
    /right to complain to us[^.]*\. Email \S+@/,
    /acknowledge your complaint within 30 days/,
    /also complain to [^.]*the Information Commission \(ICO\)/,
    /within one month/,
  ],
  "/terms": [
    /14 days to cancel/,
    /refund (due )?within 14 days/,
    URGENT_REPAIRS,
    // A number that costs extra may not be the line for complaints, and any of the firm's may be one.
    /Complaints( and law)?\s*Email \S+@/i,
  ],
};

for (const name of ["sample", "sole-trader", "branches", "auto", "shop"]) {
  test(`the ${name} folder's legal pages state a customer's rights`, async ({ page }) => {
    const server = await startServer(["--data", await (name === "sample" ? sampleContent() : starter(name))]);
    for (const [path, statements] of Object.entries(STATED)) {
      await page.goto(server.url + path);
      const words = await main(page).innerText();
      // The shop does no urgent repairs for consumers.
      const due = statements.filter((statement) => name !== "shop" || statement !== URGENT_REPAIRS);
      for (const statement of due) expect.soft(words, path).toMatch(statement);
    }
    await server.stop();
  });
}
