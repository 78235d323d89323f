// Finding, installing and running the programs that the project's commands need.
// It uses only Node's own modules, as it runs before any package is installed.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
const HEADLESS_SHELL = "chromium-headless-shell";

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
 * Installs Debian packages where that needs no password, and says whether it did.
 * @param {string[]} names
 */
function aptInstall(...names) {
  if (!onPath("apt-get")) return false;
  const apt = [...(process.getuid?.() === 0 ? [] : ["sudo", "--non-interactive"]), "apt-get", "-qq"];
  attempt([...apt, "update"]);
  const install = [...apt, "install", "--yes", "--no-install-recommends", ...names];
  return attempt(install, { DEBIAN_FRONTEND: "noninteractive" });
}

/**
 * Installs whichever programs are missing, and ends this process if it cannot.
 * @param {Record<string, string>} programs Each program's Debian package.
 */
export function needAll(programs) {
  const missing = () => Object.entries(programs).filter(([program]) => !onPath(program));
  if (missing().length > 0) aptInstall(...missing().map(([, name]) => name));
  for (const [program, name] of missing()) {
    console.error(`This needs \`${program}\` on PATH (the ${name} package on Debian). Install it and try again.`);
  }
  if (missing().length > 0) process.exit(1);
}

/**
 * The program's path, after installing it if need be.
 * @param {string} program
 * @param {string} debianPackage
 */
export function need(program, debianPackage) {
  needAll({ [program]: debianPackage });
  return onPath(program) ?? program;
}

export function needPackages() {
  const receipt = join(ROOT, "node_modules/.installed-lock.json");
  const lock = readFileSync(join(ROOT, "package-lock.json"), "utf8");
  if (existsSync(receipt) && readFileSync(receipt, "utf8") === lock) return;
  run(["npm", "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]);
  writeFileSync(receipt, lock);
}

/** `CHROMIUM_PATH`, else the system's Chromium. Given neither, Playwright uses its own. */
export function findChromium() {
  return process.env.CHROMIUM_PATH ?? onPath("chromium") ?? onPath("chromium-browser");
}

/** The same, but first Chromium's headless shell, which opens a page for about half the work. */
export function findHeadlessChromium() {
  return process.env.CHROMIUM_PATH ?? onPath(HEADLESS_SHELL) ?? findChromium();
}

export function findFirefox() {
  return process.env.FIREFOX_PATH ?? onPath("firefox-esr") ?? onPath("firefox");
}

/** Ubuntu's Chromium package is only a pointer to a snap, so there Playwright's download is the way. */
function isDebian() {
  return existsSync("/etc/os-release") && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));
}

/** The path of Chromium, installing one if there is none. */
export async function needChromium() {
  const { chromium } = await import("@playwright/test");
  const find = () => findChromium() ?? [chromium.executablePath()].find((path) => existsSync(path));
  if (!find() && !(isDebian() && aptInstall("chromium"))) attempt(["npx", "playwright", "install", "chromium"]);
  return find() ?? need("chromium", "chromium");
}

/** Installs the headless shell where it can, and otherwise makes do with the whole browser. */
export async function needHeadlessChromium() {
  if (process.env.CHROMIUM_PATH || onPath(HEADLESS_SHELL)) return;
  if (!(isDebian() && aptInstall(HEADLESS_SHELL))) await needChromium();
}

/** Tests of what fits on a screen need a font as narrow as a phone's. A bare Debian has only the much wider DejaVu. */
export function needFont() {
  const isInstalled = existsSync("/usr/share/fonts/truetype/liberation/LiberationSans-Regular.ttf");
  if (!isInstalled) aptInstall("fonts-liberation");
}
