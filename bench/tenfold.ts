import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../scripts/tools.mjs";

const COPIES = [2, 3, 4, 5, 6, 7, 8, 9, 10];

/** Writes the shipped content with ten of every service, city, article, picture and review. */
export function writeTenfold(to: string): void {
  cpSync(join(ROOT, "data"), to, { recursive: true });
  for (const folder of ["services", "locations", "blog", "images"]) {
    for (const name of readdirSync(join(to, folder))) {
      const text = readFileSync(join(to, folder, name), "utf8");
      for (const copy of COPIES) {
        const renamed = text
          .replace(/^(title|name) = "/m, `$&${copy} `)
          .replace(/^order = /m, `$&${copy}00`)
          .replace(/^image = "/m, `$&${copy}-`);
        writeFileSync(join(to, folder, `${copy}-${name}`), renamed);
      }
    }
  }
  const [header, ...rows] = readFileSync(join(to, "reviews.csv"), "utf8").trim().split("\n");
  writeFileSync(join(to, "reviews.csv"), [header, ...rows, ...COPIES.flatMap(() => rows)].join("\n"));
}
