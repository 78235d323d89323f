// The service unit, read by systemd and run as systemd would run it.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { BINARY, emptyFolder, execute } from "../support/binary.ts";
import { shipped } from "./programs.ts";

test.skip(process.platform !== "linux", "systemd is Linux's");

const UNIT = "locksmith-site@.service";

test("systemd finds no fault in the unit", async () => {
  const unit = join(emptyFolder(), "locksmith-site@3001.service");
  writeFileSync(unit, shipped(UNIT, { "/usr/local/bin/locksmith-site": BINARY }));
  // An unknown setting is only a warning, so the output is read as well as the exit status.
  const { stderr } = await execute("systemd-analyze", ["verify", unit]);
  expect(stderr).not.toContain("locksmith-site");
});
