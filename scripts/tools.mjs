// Finding, installing and running the programs that the project's commands need.
// It uses only Node's own modules, as it runs before any package is installed.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/**
 * Runs a command in the project's root, and says whether it succeeded.
 * @param {string[]} command
 * @param {Record<string, string>} [env]
 */
export function attempt([program = "", ...args], env = {}) {
  console.log(`\n$ ${[program, ...args].join(" ")}`);
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: "inherit", env: { ...process.env, ...env } });
  if (error) console.error(`${program} could not be started: ${error.message}`);
  return status === 0;
}

/**
 * Runs a command, and ends this process if it fails.
 * @param {string[]} command
 * @param {Record<string, string>} [env]
 */
export function run(command, env) {
  if (!attempt(command, env)) process.exit(1);
}

/** @param {string} program */
export function onPath(program) {
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"];
  return folders.map((folder) => join(folder, program)).find((path) => existsSync(path));
}

/**
 * Installs a Debian package where that needs no password, and says whether it did.
 * @param {string} name
 */
function aptInstall(name) {
  if (!onPath("apt-get")) return false;
  const apt = [...(process.getuid?.() === 0 ? [] : ["sudo", "--non-interactive"]), "apt-get", "-qq"];
  attempt([...apt, "update"]);
  return attempt([...apt, "install", "--yes", "--no-install-recommends", name], { DEBIAN_FRONTEND: "noninteractive" });
}

/**
 * The program's path, after installing it if need be.
 * @param {string} program
 * @param {string} debianPackage
 */
export function need(program, debianPackage) {
  const path = onPath(program) ?? (aptInstall(debianPackage) ? onPath(program) : undefined);
  if (path) return path;
  console.error(
    `This needs \`${program}\` on PATH (the ${debianPackage} package on Debian). Install it and try again.`,
  );
  process.exit(1);
}

export function needPackages() {
  const receipt = join(ROOT, "node_modules/.installed-lock.json");
  const lock = readFileSync(join(ROOT, "package-lock.json"), "utf8");
  if (existsSync(receipt) && readFileSync(receipt, "utf8") === lock) return;
  run(["npm", "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]);
  writeFileSync(receipt, lock);
}

/** `CHROMIUM_PATH`, else the system's Chromium, else Playwright's own, installing one if there is none. */
export async function needChromium() {
  const { chromium } = await import("@playwright/test");
  const find = () =>
    process.env.CHROMIUM_PATH ??
    onPath("chromium") ??
    onPath("chromium-browser") ??
    [chromium.executablePath()].find((path) => existsSync(path));
  // Ubuntu's package is only a pointer to a snap, so there Playwright's download is the way.
  const isDebian = existsSync("/etc/os-release") && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));
  if (!find() && !(isDebian && aptInstall("chromium"))) attempt(["npx", "playwright", "install", "chromium"]);
  return find() ?? need("chromium", "chromium");
}
