// Real Caddy, and real nginx with certbot, from no certificate to an update under load.

import { appendFileSync, cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { freePorts } from "../../scripts/local-servers.mjs";
import { ROOT } from "../../scripts/tools.mjs";
import { emptyFolder, execute, sampleContent, startServer } from "../support/binary.ts";
import { listen } from "../support/proxy.ts";
import { type Authority, startAuthority } from "./authority.ts";
import { shipped } from "./programs.ts";
import { type RunningProxy, startCaddy, startNginx } from "./proxies.ts";
import { ask } from "./visitor.ts";

test.skip(process.platform !== "linux", "The files are for Linux servers");

const VISITORS = 4;
// Either name may be the site's own.
const SETUPS = [
  { name: "Caddy", start: startCaddy, site: "locks.test", alias: "www.locks.test" },
  { name: "nginx", start: startNginx, site: "www.locks.test", alias: "locks.test" },
];
const OLD = [];
let NEW: string[];

/** Flags for a version whose scripts, logo and data all have other names than the built-in one's. */
async function buildNewVersion() {
  const [source, bundle, data] = [emptyFolder(), emptyFolder(), await sampleContent()];
  for (const name of ["ui", "package.json"]) cpSync(join(ROOT, name), join(source, name), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(source, "node_modules"));
  appendFileSync(join(source, "ui/entry.client.tsx"), '\ndocument.documentElement.dataset.version = "new";\n');
  await execute(process.execPath, ["ui/build/cli.mjs", "--out", bundle], { cwd: source });
  const logo = join(data, "images/logo.svg");
  writeFileSync(logo, readFileSync(logo, "utf8").replace("</svg>", '<circle r="1"/></svg>'));
  return ["--bundle", bundle, "--data", data];
}

/** The script, logo and data that a browser asks for after this page. */
function filesOf(page) {
  const html = page.body.toString();
  const version = /"version":"(\w+)"/.exec(html)[1];
  const [script, logo] = [/\/assets\/client-\w+\.js/, /\/images\/logo-\w+\.svg/].map((name) => name.exec(html)[0]);
  return [script, logo, `/_data/${version}/pages/index.json`];
}

test.beforeAll(async () => {
  NEW = await buildNewVersion();
});

for (const { name, start, site, alias } of SETUPS) {
  test.describe(`behind ${name}`, () => {
    let authority: Authority;
    let proxy: RunningProxy;
    let ports: number[];
    const replicas = [];
    const get = (path, asking) => ask(authority, `https://${site}${path}`, asking);
    const direct = (index, path, asking) => ask(authority, `http://127.0.0.1:${ports[index]}${path}`, asking);

    /** Stops a replica as systemd does, and starts it with `flags` if there are any. */
    async function replace(index, flags) {
      await replicas[index]?.stop("SIGTERM");
      if (flags) replicas[index] = await startServer(flags, `127.0.0.1:${ports[index]}`);
    }

    /** Runs the shipped script, with a `systemctl` that passes each restart to `restart`. */
    async function restartReplicas(restart, env) {
      const systemd = await listen(async (request, response) => {
        await restart(ports.indexOf(Number(request.url.split("@")[1])));
        response.end();
      });
      const folder = emptyFolder();
      const script = join(folder, "restart-replicas");
      writeFileSync(script, shipped("restart-replicas", { 3001: ports[0], 3002: ports[1] }), { mode: 0o755 });
      writeFileSync(join(folder, "systemctl"), `#!/bin/sh\ncurl -s "${systemd.url}/$2"`, { mode: 0o755 });
      const PATH = folder + delimiter + process.env.PATH;
      await execute(script, { env: { PATH, ...env } }).finally(systemd.stop);
    }

    /** Visitors load pages and then their files, until `change` is done. Returns the files that they asked for. */
    async function expectNoFailureDuring(change) {
      const [failures, files] = [[], new Set()];
      let isOver = false;
      async function visit(address) {
        const page = await get(address);
        if (page.status !== 200 || !page.body.toString().endsWith("</html>")) throw new Error(String(page.status));
        for (const file of filesOf(page)) {
          files.add(file);
          const { status } = await get(file);
          if (status !== 200) throw new Error(`${file}: ${status}`);
        }
      }
      async function visitor(_, number) {
        const address = ["/", "/blog?q=lock"][number % 2];
        while (!isOver) await visit(address).catch((error) => failures.push(`${address}: ${error.message}`));
      }
      const visitors = Array.from({ length: VISITORS }, visitor);
      await change().finally(() => {
        isOver = true;
      });
      await Promise.all(visitors);
      expect(failures).toEqual([]);
      return files;
    }

    test.beforeAll(async () => {
      authority = await startAuthority();
      ports = await freePorts(2);
      proxy = await start({ site, alias, replicas: ports, authority });
      await replace(0, OLD);
      const hasCertificates = () => Promise.all([site, alias].map((host) => ask(authority, `https://${host}/`)));
      await expect(hasCertificates).toPass({ timeout: 60_000 });
    });
    test.beforeEach(() => Promise.all([replace(0, OLD), replace(1, OLD)]));
    test.afterAll(() => Promise.all([proxy, authority, ...replicas].map((program) => program?.stop())));

    test("both names have a certificate, and all lead to one address, over IPv4 and IPv6", async () => {
      const path = "/blog?q=door%20lock";
      for (const ip of ["127.0.0.1", "::1"]) {
        expect((await get(path, { ip })).status).toBe(200);
        for (const origin of [`http://${site}`, `http://${alias}`, `https://${alias}`]) {
          const { status, headers } = await ask(authority, origin + path, { ip });
          expect([status, headers.location], `${origin} at ${ip}`).toEqual([301, `https://${site}${path}`]);
        }
      }
      if (!proxy.renew) return;
      const { serial } = await get("/", { afresh: true });
      await proxy.renew();
      await expect.poll(async () => (await get("/", { afresh: true })).serial).not.toBe(serial);
    });

    test("headers, compression, long addresses and the 404 page arrive intact", async () => {
      const plain = await direct(0, "/locations/leeds");
      const decoders = { br: brotliDecompressSync, gzip: gunzipSync, identity: (body) => body };
      for (const [encoding, decode] of Object.entries(decoders)) {
        const asking = { headers: { "accept-encoding": encoding } };
        const answer = await get("/locations/leeds", asking);
        expect(answer.headers["content-encoding"] ?? "identity").toBe(encoding);
        expect(decode(answer.body).toString()).toBe(plain.body.toString());
        const sent = Object.entries((await direct(0, "/locations/leeds", asking)).headers);
        const lasting = sent.filter(([header]) => !/^(date|content-length|connection|server-timing)$/.test(header));
        expect(answer.headers).toMatchObject(Object.fromEntries(lasting));
      }
      expect((await get("/locations/leeds", { headers: { "if-none-match": plain.headers.etag } })).status).toBe(304);
      const advert = `?gclid=${"x".repeat(8000)}`;
      expect((await get(`/about${advert}`)).status).toBe(200);
      expect((await get(`/about/${advert}`)).headers.location).toBe(`/about${advert}`);
      const missing = await get("/no-such-page");
      expect([missing.status, missing.body.includes('href="tel:')]).toEqual([404, true]);
    });

    test("with replicas on different versions, the files of both are found, and of either alone", async () => {
      await replace(1, NEW);
      const files = [filesOf(await direct(0, "/")), filesOf(await direct(1, "/"))];
      expect(new Set(files.flat()).size).toBe(6);
      async function expectStatus(paths, status) {
        // Twice each, as a proxy that took turns would be right half the time.
        for (const path of paths.flatMap((path) => [path, path])) expect((await get(path)).status, path).toBe(status);
      }
      await expectStatus(files.flat(), 200);
      await expectStatus(["/assets/none.js"], 404);
      await replace(1);
      await expectStatus(files[0], 200);
      await expectStatus(files[1], 404);
      await replace(1, NEW);
      await replace(0);
      await expectStatus(files[1], 200);
      await expectStatus(files[0], 404);
    });

    test("a busy replica passes the request on, and its own 503 stands if the other is down", async () => {
      await replace(0);
      const busy = await listen((_, response) => response.writeHead(503).end("Ring us"), "127.0.0.1", ports[0]);
      try {
        expect((await get("/")).status).toBe(200);
        await replace(1);
        const { status, body } = await get("/");
        expect([status, body.toString()]).toEqual([503, "Ring us"]);
      } finally {
        await busy.stop();
      }
    });

    test("an update and a rollback under load drop no request", async () => {
      const files = await expectNoFailureDuring(async () => {
        for (const version of [NEW, OLD]) await restartReplicas((index) => replace(index, version), { OVERLAP: "3" });
      });
      expect([...files].filter((file) => file.startsWith("/assets/"))).toHaveLength(2);
    });

    test("an update that does not start leaves the other replica serving", async () => {
      for (const down of [undefined, 1]) {
        await Promise.all([replace(0, OLD), replace(1, down ? undefined : OLD)]);
        const restarted = [];
        await expectNoFailureDuring(async () => {
          const update = restartReplicas((index) => restarted.push(index) && replace(index), { PATIENCE: "1" });
          await expect(update).rejects.toThrow("did not come back");
        });
        expect(restarted).toEqual([down ?? 0]);
      }
    });

    test("no search is logged, even when the replicas are down", async () => {
      const search = "/blog?q=burgled";
      for (const origin of [`http://${site}`, `https://${alias}`]) await ask(authority, origin + search);
      for (const index of [0, 1]) {
        expect((await get(search)).status).toBe(200);
        await replace(index);
      }
      expect((await get(search)).status).toBeGreaterThanOrEqual(502);
      // The proxy has written all that it will once it has stopped.
      await proxy.stop();
      expect(proxy.log()).not.toContain("burgled");
    });
  });
}
