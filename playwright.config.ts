import { defineConfig } from "@playwright/test";
import type { Options } from "./e2e/support/test.ts";
import { onPath } from "./scripts/tools.mjs";

const FEATURES_OFF = [
  // Chromium otherwise loads its address bar's pop-up for every test, which doubles the suite's cost.
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup",
  // The flag replaces Playwright's own, so these repeat the ones that keep Chromium steady and offline.
  "PaintHolding,DestroyProfileOnBrowserClose,AvoidUnnecessaryBeforeUnloadCheckSync,HttpsUpgrades,MediaRouter",
  "OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch",
];

export default defineConfig<object, Options>({
  testDir: "e2e",
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: "dot",
  // These only end a test that has hung, so they leave room for a busy machine.
  timeout: 240_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 1280, height: 800 },
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: process.env.CHROMIUM_PATH ?? onPath("chromium"),
      args: ["--disable-gpu", `--disable-features=${FEATURES_OFF.join()}`],
    },
  },
  // The tests in e2e/interface must hold however the site reaches the visitor.
  projects: [
    { name: "server" },
    { name: "scripts-off", testDir: "e2e/interface", use: { javaScriptEnabled: false } },
    { name: "export", testDir: "e2e/interface", use: { hosting: "export" } },
  ],
});
