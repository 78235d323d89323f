// The service units, read by systemd, and a replica run as systemd would run it.

import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { freePorts } from "../../scripts/local-servers.mjs";
import { BINARY, emptyFolder, execute, sampleContent } from "../support/binary.ts";
import { shipped, startProgram } from "./programs.ts";

test.skip(process.platform !== "linux", "systemd is Linux's");

const UNIT = "locksmith-site@.service";

for (const name of [UNIT, "locksmith-editor.service"]) {
  test(`systemd finds no fault in ${name}`, async () => {
    const unit = join(emptyFolder(), name.replace("@", "@3001"));
    writeFileSync(unit, shipped(name, { "/usr/local/bin/locksmith-site": BINARY }));
    // An unknown setting is only a warning, so the output is read as well as the exit status.
    const { stderr } = await execute("systemd-analyze", ["verify", unit]);
    expect(stderr).not.toContain("locksmith-");
  });
}

test("the unit's command, restarted on broken content, serves the last good site", async ({ request }) => {
  const [[port], content, state] = [await freePorts(1), await sampleContent(), emptyFolder()];
  const unit = shipped(UNIT, { "/srv/locksmith-site": content, "%i": port, "%S": state });
  const setting = (name) => new RegExp(`^${name}=(.*)`, "m").exec(unit)[1];
  const [variable, folder] = setting("Environment").split("=");
  // The only folder that systemd lets it write to.
  expect(folder).toBe(join(state, setting("StateDirectory")));

  for (const health of ["ok\n", "ok\nstale\n"]) {
    const command = [BINARY, ...setting("ExecStart").split(" ").slice(1)];
    const replica = await startProgram(command, port, { [variable]: folder });
    try {
      expect(await (await request.get(`http://127.0.0.1:${port}/healthz`)).text()).toBe(health);
    } finally {
      await replica.stop();
    }
    rmSync(join(content, "site.toml"), { force: true });
  }
});
