import { defineConfig } from "@playwright/test";
import type { Options } from "./e2e/support/test.ts";
import { CHROMIUM_FLAGS } from "./scripts/chromium-flags.mjs";
import { findHeadlessChromium } from "./scripts/tools.mjs";

export default defineConfig<object, Options>({
  testDir: "e2e",
  // One more than the cores of a small machine, since a test spends part of its time waiting.
  workers: 3,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: [["dot"], ["./e2e/support/skips.ts"]],
  // These only end a test that has hung, so they leave room for a busy machine.
  timeout: 240_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 1280, height: 800 },
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: findHeadlessChromium(),
      args: CHROMIUM_FLAGS,
    },
  },
  // The tests in e2e/interface must hold however the site reaches the visitor.
  projects: [
    { name: "server" },
    { name: "scripts-off", testDir: "e2e/interface", use: { javaScriptEnabled: false } },
    { name: "export", testDir: "e2e/interface", use: { hosting: "export" } },
  ],
});
