// The site check must find each kind of fault, and nothing else. A proxy spoils copies of a sound page.

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { checkSite } from "../../scripts/check-site/index.ts";
import { ROOT } from "../../scripts/tools.mjs";
import { BINARY, emptyFolder, execute, sampleContent, startServer } from "../support/binary.ts";
import { listen, script, startProxy } from "../support/proxy.ts";
import { expect, test } from "../support/test.ts";

const PUBLIC = "https://www.another-firm.example";

const swap = (from, to) => (html) => html.replace(from, to);
const style = (css) => swap("</head>", `<style>${css}</style></head>`);
// Outside React's root, so that hydration is not upset.
const add = (markup) => swap("</body>", `<aside aria-label="Added">${markup}</aside></body>`);
const links = (...hrefs) => add(hrefs.map((href) => `<p style="padding:9px"><a href="${href}">Go</a></p>`).join(""));
const hidden = (markup) => add(`<div hidden>${markup}</div>`);

/** Each way to spoil a page, and the faults that it must cause. */
const SPOILED = {
  logs: [add('<script>console.error("Logged")</script>'), /^console: Logged$/],
  throws: [add('<script>throw new Error("Thrown")</script>'), /^console: Error: Thrown$/],
  mismatch: [swap("<h1>", "<h1>Not "), /^console: .*418/, /^hydration: .*replaced/],
  replaced: [add('<script type="module" src="/replace.js"></script>'), /^hydration: .*replaced/],
  "no-app": [
    swap(/(<script type="module" src=")[^"]*/, "$1/gone.js"),
    /^console: .*gone.js/,
    /^hydration: .*not start/,
  ],
  "call-hidden": [style('a[href^="tel:"]{opacity:0}'), /^call link/],
  "call-covered": [add('<div style="position:fixed;inset:0;z-index:999"></div>'), /^call link/],
  "call-below": [style("body{position:relative;top:900px;transform:scale(1)}"), /^call link/],
  "call-hidden-at-320": [style('@media (max-width:330px){a[href^="tel:"]{opacity:0}}'), /^call link: .* 320 x 568$/],
  "call-hidden-when-forced": [
    style('@media (forced-colors:active){a[href^="tel:"]{opacity:0}}'),
    /^call link: .* in forced colours$/,
  ],
  "wide-when-forced": [
    style("@media (forced-colors:active){body{min-width:350px}}"),
    /^sideways: 350 .* 320 in forced colours$/,
  ],
  "faint-when-forced": [
    style("@media (forced-colors:active){h1{forced-color-adjust:none;color:#eee}}"),
    /^contrast: .*<h1>.* in forced colours$/,
  ],
  "scrolls-at-320": [
    add('<div style="overflow:auto"><p style="width:370px;text-align:right">Wide</p></div>'),
    /^axe: scrollable-region-focusable .* at 320 x 568$/,
  ],
  wide: [add('<div style="width:500px;height:1px"></div>'), /^sideways: 500 .* 390/, /^sideways: 500 .* 320/],
  "wide-at-320": [add('<div style="width:350px;height:1px"></div>'), /^sideways: 350 .* 320/],
  links: [
    links("/gone", `${PUBLIC}/gone-too`, "/to-gone", "/loop", "http://"),
    /^link: \/gone answered 404/,
    /^link: .*gone-too answered 404/,
    /^link: \/to-gone answered 404/,
    /^link: \/loop .*redirects/,
    /^link: http:\/\/ is not an address/,
  ],
  fragments: [links("#nothing", "/contact#nothing"), /^fragment: #nothing/, /^fragment: \/contact#nothing/],
  images: [
    hidden('<img alt="" loading="lazy" src="/gone.png" srcset="/prices.pdf 2x">'),
    /^image: \/gone.png answered 404/,
    /^image: \/prices.pdf .*not a picture/,
  ],
  axe: [add("<button></button>"), /^axe: button-name/],
};

const FILES = {
  "/prices.pdf": { headers: { "content-type": "application/pdf" }, body: "%PDF-" },
  "/to-gone": { status: 301, headers: { location: "/gone" } },
  "/to-contact": { status: 301, headers: { location: `${PUBLIC}/contact` } },
  "/loop": { status: 302, headers: { location: "/loop" } },
  "/replace.js": script(`new MutationObserver(() => document.querySelector("footer a").remove())
    .observe(document.documentElement, { attributeFilter: ["data-hydrated"] })`),
};

/** A site whose sitemap lists a copy of /about for each edit, and then `others`. */
function spoil(site, edits, others = [], files = {}) {
  const paths = [...Object.keys(edits).map((name) => `/about?copy=${name}`), ...others];
  const sitemap = `<urlset>${paths.map((path) => `<url><loc>${PUBLIC}${path}</loc></url>`).join("")}</urlset>`;
  return startProxy(site, async (path, forward) => {
    const file = { ...FILES, ...files, "/sitemap.xml": { body: sitemap } }[path];
    const edit = edits[path.replace("/about?copy=", "")];
    if (!edit) return file ?? forward(path);
    // With no security policy, which would block the edits.
    return { headers: { "content-type": "text/html" }, body: edit(String((await forward("/about")).body)) };
  });
}

async function command(...args) {
  // Playwright forces colour, and Node warns of that to anyone who has turned it off.
  const options = { cwd: ROOT, env: { ...process.env, E2E_BINARY: BINARY, FORCE_COLOR: undefined } };
  const running = execute("npm", ["run", "--silent", "check-site", "--", ...args], options);
  const { code = 0, stdout, stderr } = await running.catch((failure) => failure);
  return { code, output: stdout + stderr };
}

test("each kind of fault is reported against its page", async ({ site }) => {
  const edits = Object.fromEntries(Object.entries(SPOILED).map(([name, [edit]]) => [name, edit]));
  const proxy = await spoil(site.url, edits, ["/no-such-page", "/about"]);
  const { faults } = await checkSite(proxy.url).finally(proxy.stop);
  const at = (page) => faults.filter(({ path }) => path === page).map(({ kind, detail }) => `${kind}: ${detail}`);
  for (const [name, [, ...expected]] of Object.entries(SPOILED)) {
    expect.soft(at(`/about?copy=${name}`), name).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
  }
  expect(at("/no-such-page")).toEqual(["page: answered 404"]);
  expect(at("/about")).toEqual([]);
});

test("files, other schemes and other hosts are no fault, and no other host is asked", async ({ site }) => {
  const asked = [];
  const other = await listen((request, response) => response.end(String(asked.push(request.url))), "localhost");
  const sound = links(
    ...["tel:+441632960001", "sms:+447700900001?body=Hello", "mailto:a@example.com", `${other.url}/link`, "/away"],
    ...["/prices.pdf#page=2", "#", "#top", "contact#m%61in", "/to-contact#main", `${PUBLIC}/contact`],
  );
  const outside = hidden(`<script src="${other.url}/count.js"></script><img alt="" src="${other.url}/a.png">`);
  const away = { "/away": { status: 301, headers: { location: other.url } } };
  const proxy = await spoil(site.url, { sound, outside }, [], away);
  const result = await command(proxy.url);
  await Promise.all([proxy.stop(), other.stop()]);
  expect(result).toEqual({ code: 0, output: "Pages checked: 2. Faults: 0.\n" });
  expect(asked).toEqual([]);
});

test("the command names the page of a fault, and exits with 1", async ({ site }) => {
  const proxy = await spoil(site.url, { a: links("/gone") });
  const output = "/about?copy=a: link: /gone answered 404\nPages checked: 1. Faults: 1.\n";
  expect(await command(proxy.url).finally(proxy.stop)).toEqual({ code: 1, output });
});

test("the command checks another firm's folder, even as a trial copy with an empty sitemap", async () => {
  const folder = emptyFolder();
  cpSync(join(ROOT, "tests/fixtures/format-1"), folder, { recursive: true });
  const settings = join(folder, "site.toml");
  const setIndexable = (value) =>
    writeFileSync(settings, `indexable = ${value}\n${readFileSync(settings, "utf8").replace(/^indexable.*/m, "")}`);
  setIndexable(true);
  const server = await startServer(["--data", folder]);
  const listed = (await (await fetch(`${server.url}/sitemap.xml`)).text()).match(/<loc>/g).length;
  await server.stop();

  setIndexable(false);
  const { code, output } = await command(folder);
  expect([code, output]).toEqual([0, expect.stringMatching(/^Pages checked: \d+\. Faults: 0\.\n$/)]);
  expect(Number(/\d+/.exec(output))).toBeGreaterThanOrEqual(listed);
});

test("the command says why it cannot check something", async () => {
  const broken = await sampleContent();
  writeFileSync(join(broken, "locations/leeds.toml"), "name = ");
  const hangsUp = await listen((request) => request.socket.destroy());
  const noSitemap = await listen((_, response) => response.writeHead(404).end());
  const noPages = await listen((_, response) => response.end("<h1>Coming soon</h1>"));
  for (const [args, message] of [
    [[], "Usage: npm run check-site -- DIR|URL"],
    [[join(emptyFolder(), "typo")], "typo is neither a folder nor an http(s) address"],
    [[broken], "locations/leeds.toml"],
    [[hangsUp.url], `Could not reach ${hangsUp.url}: `],
    [[noSitemap.url], "sitemap.xml answered 404"],
    [[noPages.url], "sitemap.xml is not a list of pages"],
  ]) {
    expect.soft(await command(...args)).toEqual({ code: 2, output: expect.stringContaining(message) });
  }
  await Promise.all([hangsUp.stop(), noSitemap.stop(), noPages.stop()]);
});
