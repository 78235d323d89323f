// The shipped proxy files, changed only in their names, ports, folders and certificate authority.

import { chmodSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { nginxTemporaryPaths } from "../../scripts/local-servers.mjs";
import { onPath } from "../../scripts/tools.mjs";
import { emptyFolder, execute } from "../support/binary.ts";
import type { Authority } from "./authority.ts";
import { type Program, shipped, startProgram } from "./programs.ts";

export interface Plan {
  site: string;
  alias: string;
  replicas: number[];
  authority: Authority;
  /** Only Caddy has a file for it. */
  editor?: { name: string; port: number };
}

export interface RunningProxy extends Program {
  /** Gets a new certificate in place of the present one. Caddy chooses its own time for that. */
  renew?(): Promise<void>;
}

function namesAndPorts({ site, alias, replicas }: Plan): Record<string, string | number> {
  return { "site.example": site, "alias.example": alias, 3001: replicas[0], 3002: replicas[1] };
}

export function startCaddy(plan: Plan): Promise<RunningProxy> {
  const folder = emptyFolder();
  if (plan.editor) {
    const { name, port } = plan.editor;
    writeFileSync(join(folder, "editor.caddy"), shipped("editor.caddy", { "edit.example": name, 3100: port }));
  }
  return startCaddyWith(shipped("Caddyfile", namesAndPorts(plan)), folder, plan.authority);
}

/** `text` is the Caddyfile, which is written to `folder`. */
export function startCaddyWith(text: string, folder: string, authority: Authority): Promise<RunningProxy> {
  const { directory, certificate, httpPort, httpsPort } = authority;
  // Naming the one issuer leaves Caddy no public authority to fall back on.
  const options = `
    admin off
    skip_install_trust
    ocsp_stapling off
    default_bind 127.0.0.1 [::1]
    http_port ${httpPort}
    https_port ${httpsPort}
    cert_issuer acme {
      dir ${directory}
      test_dir ${directory}
      trusted_roots ${certificate}
    }`;
  if (!/^\{$/m.test(text))
    throw new Error("The Caddyfile has no global options, to which to add the test's authority.");
  const config = join(folder, "Caddyfile");
  writeFileSync(config, text.replace(/^\{$/m, `{${options}`));
  return startProgram(["caddy", "run", "--config", config], httpsPort, { HOME: folder });
}

/** The guide's steps: port 80 alone, then certbot, then HTTPS. */
export async function startNginx(plan: Plan): Promise<RunningProxy> {
  const { directory, certificate, httpPort, httpsPort } = plan.authority;
  const folder = emptyFolder();
  // Started by root, nginx reads challenges as another user, who cannot enter the test's folders.
  const webroot = mkdtempSync(join(tmpdir(), "locksmith-webroot-"));
  chmodSync(webroot, 0o755);
  const [config, errors, accesses] = ["nginx.conf", "errors", "accesses"].map((name) => join(folder, name));
  const changes = {
    ...namesAndPorts(plan),
    "listen 80": `listen 127.0.0.1:${httpPort}`,
    "listen [::]:80": `listen [::1]:${httpPort}`,
    "listen 443": `listen 127.0.0.1:${httpsPort}`,
    "listen [::]:443": `listen [::1]:${httpsPort}`,
    "/var/log/nginx/error.log": errors,
    "/var/www/certbot": webroot,
    "/etc/letsencrypt": folder,
  };
  mkdirSync(join(folder, "conf.d"));
  const install = (name: string): void => writeFileSync(join(folder, "conf.d", name), shipped(name, changes));
  // Like Debian's, this logs and compresses unless a site says otherwise.
  const http = `${nginxTemporaryPaths(folder)} access_log ${accesses}; gzip on; include ${folder}/conf.d/*;`;
  writeFileSync(config, `daemon off; pid ${folder}/pid; error_log ${errors}; events {} http { ${http} }`);
  install("nginx-http.conf");
  const nginx = await startProgram(["nginx", "-e", errors, "-c", config], httpPort);

  async function certbot(...args: string[]): Promise<void> {
    const folders = ["--config-dir", folder, "--work-dir", folder, "--logs-dir", folder];
    const env = { HOME: folder, REQUESTS_CA_BUNDLE: certificate };
    await execute(onPath("certbot") ?? "certbot", [...args, "-n", "--server", directory, ...folders], { env });
    install("nginx.conf");
    nginx.signal("SIGHUP");
  }
  async function stop(): Promise<void> {
    await nginx.stop();
    rmSync(webroot, { recursive: true, force: true });
  }
  try {
    const account = ["--agree-tos", "--register-unsafely-without-email"];
    await certbot("certonly", "--webroot", "-w", webroot, "-d", plan.site, "-d", plan.alias, ...account);
  } catch (error) {
    await stop();
    throw error;
  }
  return {
    ...nginx,
    log: () => nginx.log() + readFileSync(errors, "utf8") + readFileSync(accesses, "utf8"),
    renew: () => certbot("renew", "--force-renewal", "--no-random-sleep-on-renew"),
    stop,
  };
}
