// The files in deploy/, given to the real nginx and systemd.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { freePorts, nginxTemporaryPaths } from "../scripts/local-servers.mjs";
import { onPath, ROOT } from "../scripts/tools.mjs";
import { BINARY, emptyFolder, execute, startServer } from "./support/binary.ts";

const CLIENTS = 8;
const REQUESTS = 600;
const ADDRESSES = ["/", "/locations/leeds", "/blog?q=lock", "/reviews?rating=4"];

test.use({ ignoreHTTPSErrors: true });

/** Runs the shipped configuration, changed only in its ports, certificate and error log. */
async function startNginx(replicas) {
  const folder = emptyFolder();
  const certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout privkey.pem -out fullchain.pem";
  await execute("openssl", certificate.split(" "), { cwd: folder });
  const [plain, secure] = await freePorts(2);
  const site = readFileSync(join(ROOT, "deploy/nginx.conf"), "utf8")
    .replace(/127\.0\.0\.1:300([12])/g, (_, number) => new URL(replicas[number - 1].url).host)
    .replace("/var/log/nginx/error.log crit", join(folder, "errors"))
    .replace("listen 80", `listen 127.0.0.1:${plain}`)
    .replace("listen 443", `listen 127.0.0.1:${secure}`)
    .replaceAll("/etc/letsencrypt/live/www.example.com", folder);
  const config = join(folder, "nginx.conf");
  writeFileSync(config, `daemon off; pid ${folder}/pid; events {} http { ${nginxTemporaryPaths(folder)}\n${site} }`);
  const nginx = spawn(onPath("nginx"), ["-e", join(folder, "errors"), "-c", config], { stdio: "inherit" });
  const exited = once(nginx, "exit");
  return {
    url: `https://127.0.0.1:${secure}`,
    errors: () => readFileSync(join(folder, "errors"), "utf8"),
    stop: () => nginx.kill() && exited,
  };
}

test("behind nginx, no request fails when one of two replicas stops under load", async ({ request }) => {
  const replicas = [await startServer(), await startServer()];
  const nginx = await startNginx(replicas);
  try {
    await expect
      .poll(() =>
        request.get(`${nginx.url}/healthz`).then(
          (answer) => answer.status(),
          () => 0,
        ),
      )
      .toBe(200);
    const outcomes = new Set();
    let sent = 0;
    async function client() {
      while (sent < REQUESTS) {
        const number = sent++;
        if (number === REQUESTS / 3) await replicas[0].stop("SIGTERM");
        const answer = await request.get(nginx.url + ADDRESSES[number % ADDRESSES.length]);
        outcomes.add(`${answer.status()} ${(await answer.text()).slice(-7)}`);
      }
    }
    await Promise.all(Array.from({ length: CLIENTS }, client));
    expect(outcomes).toEqual(new Set(["200 </html>"]));
    // nginx did meet the stopped replica, so its fallback was what kept the site up.
    expect(nginx.errors()).toContain(new URL(replicas[0].url).host);
  } finally {
    await Promise.all([nginx.stop(), ...replicas.map((replica) => replica.stop())]);
  }
});

test("systemd finds no fault in the unit", async () => {
  test.skip(process.platform !== "linux", "systemd is Linux's");
  const unit = join(emptyFolder(), "locksmith-site@3001.service");
  const shipped = readFileSync(join(ROOT, "deploy/locksmith-site@.service"), "utf8");
  writeFileSync(unit, shipped.replace("/usr/local/bin/locksmith-site", BINARY));
  // An unknown setting is only a warning, so the output is read as well as the exit status.
  const { stderr } = await execute("systemd-analyze", ["verify", unit]);
  expect(stderr).not.toContain("locksmith-site");
});
