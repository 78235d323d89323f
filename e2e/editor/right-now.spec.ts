// The top of the first screen, and the Holiday job's times. Every address here is a server of the test's own.

import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, type Page } from "@playwright/test";
import { type Server, sampleContent, startServer } from "../support/binary.ts";
import { link, main } from "../support/find.ts";
import { serveExport } from "../support/static-host.ts";
import { begin, box, finish, press, served } from "./steps.ts";
import { expect, goTo, PHONE, startEditor, test as withStarter } from "./support.ts";

const status = (page: Page) => page.getByRole("region", { name: "Right now" }).getByRole("status");
const inDays = (days: number): string => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

/** The sample, which never shuts, with an editor that takes `site` for its public address. */
const test = base.extend<{ open: (site: (folder: string) => Promise<Server>) => Promise<Server & { folder: string }> }>(
  {
    viewport: PHONE,
    open: async ({ page }, use) => {
      const running: { stop(): Promise<unknown> }[] = [];
      await use(async (start) => {
        const folder = await sampleContent();
        const site = await start(folder);
        const editor = await startEditor(folder, undefined, ["--base-url", site.url]);
        running.push(site, editor);
        await page.goto(editor.link);
        return { ...site, folder };
      });
      await Promise.all(running.map((it) => it.stop()));
    },
  },
);
const watching = (folder: string): Promise<Server> => startServer(["--data", folder, "--watch"]);

test("two taps stop calls on a site whose files are broken, until they start by themselves", async ({
  page,
  open,
  context,
}) => {
  const site = await open(watching);
  appendFileSync(join(site.folder, "site.toml"), "\n[[[broken");
  await served(`${site.url}/healthz`).toContain("stale");
  await page.reload();
  await press(page, "I can’t take calls");
  await press(page, "For an hour");
  await expect(status(page)).toHaveText("Live on your site now.");
  // No waiting: what the owner was told is already true.
  expect(await (await fetch(site.url)).text()).toContain("Closed now. Opens");

  const visitor = await context.newPage();
  await visitor.clock.install();
  await visitor.goto(`${site.url}/locations?q=Leeds`);
  await expect(main(visitor)).toContainText("Closed now.");
  await expect(main(visitor)).not.toContainText("The rate now");
  await expect(async () => {
    await visitor.clock.fastForward("01:02:00");
    await expect(main(visitor)).toContainText("The rate now", { timeout: 500 });
  }).toPass();
});

test("running late, and a chosen time, each end with one tap", async ({ page, open }) => {
  const site = await open(watching);
  const home = async (): Promise<string> => (await fetch(site.url)).text();
  await press(page, "Running late");
  await press(page, "An hour longer");
  await expect(status(page)).toHaveText("Live on your site now.");
  await expect(main(page)).toContainText("Arrival in 90 minutes");
  expect(await home()).toContain("within 90 minutes");

  await press(page, "I can’t take calls");
  await box(page, "Or until a time").fill("15:45");
  await page.getByRole("button", { name: /^Close until 3:45PM/ }).click();
  await served(site.url).toMatch(/Closed now. Opens \w+ at 3:45PM/);
  await page.reload();
  await press(page, "Take calls again");
  await expect(main(page)).not.toContainText("Not taking calls");
  await press(page, "Back on time");
  await expect(status(page)).toContainText("Ended.");
  // The page's data has the words for every state.
  expect((await home()).replace(/<script.*?<\/script>/gs, "")).not.toMatch(/Closed now|90 minutes/);
});

test("a tap with no signal is not sent later", async ({ page, open, context }) => {
  await open(watching);
  await press(page, "I can’t take calls");
  await context.setOffline(true);
  await page.getByRole("button", { name: /^Until morning/ }).click();
  await expect(main(page).getByRole("alert")).toContainText("may not have reached your site");
  await context.setOffline(false);
  await page.reload();
  await press(page, "Running late");
  await press(page, "30 minutes longer");
  await expect(status(page)).toHaveText("Live on your site now.");
  await expect(main(page)).not.toContainText("Not taking calls");
});

test("an exported site says that it needs the server", async ({ page, open }) => {
  await open((folder) => serveExport(["--data", folder]));
  await press(page, "I can’t take calls");
  await press(page, "For an hour");
  await expect(status(page)).toContainText(/Not confirmed.*needs a live site on the server/);
});

test("a server that shows another folder, or is down, is never called live", async ({ page, open }) => {
  await page.clock.install();
  const site = await open(() => startServer([]));
  await press(page, "I can’t take calls");
  await press(page, "For an hour");
  await expect(status(page)).toContainText("Checking");
  await page.clock.fastForward(20_000);
  await expect(status(page)).toContainText("does not show it yet");
  await site.stop();
  await expect(status(page)).toContainText("could not be reached", { timeout: 20_000 });
});

withStarter("a starter's example address is never contacted", async ({ page, editor }) => {
  const outside: string[] = [];
  await page.route(
    ({ origin }) => origin !== new URL(editor.link).origin,
    (route) => {
      outside.push(route.request().url());
      return route.abort();
    },
  );
  await press(page, "I can’t take calls");
  await press(page, "For an hour");
  await expect(status(page)).toContainText("no address of its own");
  expect(outside).toEqual([]);
});

withStarter(
  "the first screen shows published closures and notices, and leads to their end",
  async ({ page, editor }) => {
    const days = `from = ${inDays(-1)}\nto = ${inDays(2)}`;
    appendFileSync(
      join(editor.folder, "site.toml"),
      `\n[[closure]]\n${days}\nreason = "a wedding"\n\n[[notice]]\ntext = "We now open safes."\n`,
    );
    await page.reload();
    await expect(main(page)).toContainText(/Closed now\s*Closed for a wedding/);
    await link(page, "Take it down").click();
    await press(page, "Remove We now open safes.");
    await goTo(page, "/");
    await expect(main(page)).toContainText("We now open safes.");
    await link(page, "Reopen").first().click();
    await page.getByRole("listitem").filter({ hasText: "a wedding" }).getByRole("button").click();
    await finish(page);
    await goTo(page, "/");
    await press(page, "Running late");
    await press(page, "30 minutes longer");
    await expect(main(page)).toContainText("Running 30 minutes late");
    await expect(main(page)).not.toContainText(/a wedding|We now open safes/);
  },
);

withStarter("the Holiday job takes times and a date's own hours, and queries a year", async ({ page, editor }) => {
  await begin(page, "Close for a holiday");
  await box(page, "What changes").selectOption("Closed from or until a time");
  await box(page, "First day").fill(inDays(3));
  await box(page, "Close at").fill("13:00");
  await box(page, "Reopen at").fill("09:00");
  await press(page, "Close on these days");
  await expect(box(page, "Reopen at")).toHaveAccessibleDescription(/To close overnight/);
  await box(page, "Last day").fill(inDays(368));
  await press(page, "Close on these days");
  await expect(box(page, "Last day")).toHaveAccessibleDescription(/about a year/);
  await box(page, "Yes, I am closed for 366 days").check();
  await press(page, "Close on these days");
  await press(page, "Add another");

  await box(page, "What changes").selectOption("Open other hours on one date");
  await box(page, "Date").fill("2020-12-24");
  await box(page, "Hours").fill("8am-1pm");
  await box(page, "The same every year").check();
  await press(page, "Keep these hours");
  await finish(page);
  await served(`${editor.siteUrl}/contact`).toMatch(/Closed from 1PM on .* to 9AM on /);
  await served(`${editor.siteUrl}/contact`).toContain("24 December: 8AM-1PM");
});
