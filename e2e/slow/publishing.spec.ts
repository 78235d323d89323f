// `serve --watch` behind the real programs that people publish with.

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { emptyFolder, execute, sampleContent, startServer } from "../support/binary.ts";

const git = (cwd, ...words) =>
  execute("git", ["-c", "user.name=Owner", "-c", "user.email=owner@example.com", ...words], {
    cwd,
    env: { PATH: process.env.PATH },
  });

const rsync = (flags) => (from, to) => execute("rsync", [...flags, `${from}/`, `${to}/`]);

const WAYS = {
  rsync: rsync(["-a", "--checksum", "--delete"]),
  "rsync in place": rsync(["-a", "--checksum", "--delete", "--inplace"]),
  async "git pull"(from, to) {
    for (const folder of [from, to]) await git(folder, "init");
    await git(from, "add", "--all");
    await git(from, "commit", "--message", "Edit");
    await git(to, "pull", "--ff-only", from, "HEAD");
  },
};

for (const [name, publish] of Object.entries(WAYS)) {
  test(`${name} publishes each set of changes whole`, async () => {
    const [draft, live] = [await sampleContent(), emptyFolder()];
    const city = (slug) => join(draft, `locations/${slug}.toml`);
    await publish(draft, live);
    const server = await startServer(["--data", live, "--watch", "--state-dir", emptyFolder()]);
    const status = async (path) => (await fetch(server.url + path)).status;

    for (const [old, price, added, removed] of [
      [75, 771, "filey", undefined],
      [771, 882, "staithes", "filey"],
    ]) {
      const settings = join(draft, "site.toml");
      writeFileSync(settings, readFileSync(settings, "utf8").replace(`day = ${old}`, `day = ${price}`));
      writeFileSync(city(added), `name = "${added}"\ndescription = "By the sea."`);
      if (removed) rmSync(city(removed));
      await publish(draft, live);

      await expect.poll(async () => (await fetch(`${server.url}/services`)).text()).toContain(`£${price}`);
      expect(await status(`/locations/${added}`)).toBe(200);
      if (removed) expect(await status(`/locations/${removed}`)).toBe(404);
    }
    await server.stop();
  });
}
