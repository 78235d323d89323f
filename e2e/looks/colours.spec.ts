// Any colours must give readable text, in every theme and section.

import { violations } from "../../scripts/check-site/axe.ts";
import { expect, test } from "../support/test.ts";
import { serve, THEMES, withSections } from "./support.ts";

const COLOURS = {
  "pillar-box red": { brand: "#d32f2f" },
  "yellow with a black accent": { brand: "#ffd400", accent: "#000000" },
  "white for both": { brand: "#ffffff", accent: "#ffffff" },
  "black with a red accent": { brand: "#000000", accent: "#d32f2f" },
  "mid grey for both": { brand: "#777777", accent: "#777777" },
};

test.use({ reducedMotion: "reduce" });

/** axe cannot judge text over a gradient or a pseudo-element, so this reads the pixels behind all text. */
async function faintText(page) {
  // A whole-page screenshot lets in a font that missed the first paint. The text must move before it is measured.
  await page.evaluate(() => Promise.all([...document.fonts].map((font) => font.load().catch(() => {}))).then(() => {}));
  await page.screenshot({ fullPage: true });
  const texts = await page.evaluate(() => {
    const [walker, found] = [document.createTreeWalker(document.getElementById("root"), NodeFilter.SHOW_TEXT), []];
    while (walker.nextNode()) {
      const [node, range] = [walker.currentNode, new Range()];
      const element = node.parentElement;
      const isShown = element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
      if (!/\w/.test(node.data) || !isShown || element.closest("svg") || element.offsetWidth <= 1) continue;
      range.selectNode(node);
      const { color, fontSize, fontWeight } = getComputedStyle(element);
      const isLarge = Number.parseFloat(fontSize) >= (fontWeight >= 700 ? 18.66 : 24);
      const boxes = [...range.getClientRects()].map((box) => box.toJSON());
      found.push({ text: node.data.slice(0, 40), color, least: isLarge ? 3 : 4.5, boxes });
    }
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("*{-webkit-text-fill-color:transparent!important;text-decoration-color:transparent!important}");
    document.adoptedStyleSheets = [sheet];
    return found;
  });
  expect(texts.length).toBeGreaterThan(100);
  const shot = (await page.screenshot({ fullPage: true })).toString("base64");
  return page.evaluate(
    async ([shot, texts]) => {
      document.adoptedStyleSheets = [];
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(shot), (it) => it.charCodeAt(0))]));
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d", { willReadFrequently: true });
      pen.drawImage(image, 0, 0);
      const light = (x, y) => {
        const parts = [...pen.getImageData(x, y, 1, 1).data];
        const [r, g, b] = parts.map((it) => (it <= 10 ? it / 3294.6 : ((it / 255 + 0.055) / 1.055) ** 2.4));
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
      };
      return texts.flatMap(({ text, color, least, boxes }) => {
        const points = boxes
          .flatMap(({ x, y, width, height }) => [0.1, 0.3, 0.5, 0.7, 0.9].map((at) => [x + width * at, y + height / 2]))
          .filter(([x, y]) => x >= 0 && y >= 0 && x < image.width && y < image.height);
        const ratios = points.map(([x, y]) => {
          const [behind, was] = [light(x, y), pen.getImageData(x, y, 1, 1)];
          pen.fillStyle = color;
          pen.fillRect(Math.trunc(x), Math.trunc(y), 1, 1);
          const ink = light(x, y);
          pen.putImageData(was, x, y);
          return Math.max(behind / ink, ink / behind);
        });
        // One point may fall on a hairline.
        const ratio = ratios.sort((a, b) => a - b)[1];
        return ratio < least ? `${text}: ${color} at ${ratio.toFixed(2)}` : [];
      });
    },
    [shot, texts],
  );
}

for (const theme of THEMES) {
  for (const [name, colours] of Object.entries(COLOURS)) {
    const isRed = name === "pillar-box red";
    test(`${theme} is readable in ${name}`, { tag: isRed ? [] : "@slow" }, async ({ page, open }) => {
      const server = await serve(await withSections({ theme, ...colours }));
      try {
        await open(server.url);
        expect.soft(await violations(page, ["color-contrast", "link-in-text-block"])).toEqual([]);
        expect.soft(await faintText(page)).toEqual([]);
        if (!isRed) return;
        await page.evaluate(() => Object.assign(document.querySelector("main .lead").style, { color: "#8882" }));
        expect(await faintText(page), "text that is made faint is found").toHaveLength(1);
      } finally {
        await server.stop();
      }
    });
  }
}
