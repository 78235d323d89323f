// Firefox and WebKit as the system's packages ship them, which Playwright cannot drive, behind one interface.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { freePorts } from "../../scripts/local-servers.mjs";
import { findFirefox } from "../../scripts/tools.mjs";
import { emptyFolder } from "./binary.ts";
import { PHONE } from "./sample.ts";

/** Long enough for a first start on a busy machine. */
const START_MS = 120_000;

export interface Driver {
  goto(url: string): Promise<unknown>;
  evaluate<Result>(run: (argument: string) => Result, argument?: string): Promise<Result>;
  /** With the pointer, so whatever covers the element gets the click. */
  click(selector: string): Promise<unknown>;
  type(selector: string, text: string): Promise<unknown>;
  close(): Promise<unknown>;
}

export async function firefox(): Promise<Driver> {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: findFirefox(), timeout: START_MS });
  const page = await browser.newPage();
  await page.setViewport(PHONE);
  return {
    goto: (url) => page.goto(url),
    evaluate: (run, argument = "") => page.evaluate(run, argument),
    click: (selector) => page.click(selector),
    type: (selector, text) => page.type(selector, text),
    close: () => browser.close(),
  };
}

/** WebKitGTK's MiniBrowser on a virtual screen, over WebDriver (https://www.w3.org/TR/webdriver2/). */
export async function webkit(): Promise<Driver> {
  const home = emptyFolder();
  // The toolbar would otherwise hold the window at 447 px or more.
  mkdirSync(join(home, "gtk-3.0"));
  writeFileSync(join(home, "gtk-3.0/gtk.css"), "*{min-width:0;padding:0;margin:0}");

  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x1024x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  process.once("exit", () => screen.kill());
  await once(screen, "spawn");
  const DISPLAY = `:${String(await once(screen.stdout, "data")).trim()}`;
  const [port] = await freePorts(1);
  const env = { ...process.env, DISPLAY, GDK_BACKEND: "x11", XDG_CONFIG_HOME: home, XDG_CACHE_HOME: home };
  const server = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });
  process.once("exit", () => server.kill());
  await once(server, "spawn");

  async function send(method: string, path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error} ${value.message}`);
    return value;
  }

  await expect(() => send("GET", "/status")).toPass({ timeout: START_MS });
  const { sessionId } = await send("POST", "/session", { capabilities: {} });
  const post = (path: string, body = {}) => send("POST", `/session/${sessionId}${path}`, body);
  const element = async (value: string) =>
    `/element/${Object.values(await post("/element", { using: "css selector", value }))[0]}`;
  await post("/window/rect", PHONE);

  return {
    goto: (url) => post("/url", { url }),
    evaluate: (run, argument = "") =>
      post("/execute/sync", { script: `return (${run})(arguments[0])`, args: [argument] }),
    click: async (selector) => post(`${await element(selector)}/click`),
    type: async (selector, text) => post(`${await element(selector)}/value`, { text }),
    close: () =>
      send("DELETE", `/session/${sessionId}`).finally(() => {
        server.kill();
        screen.kill();
      }),
  };
}
