// Functions that Playwright copies into the page, so each stands alone.
// None may declare a named function inside it: tsx would wrap that in a helper which the page lacks.

import type axe from "axe-core";

declare global {
  interface Window {
    axe: typeof axe;
    serverElements?: Element[];
  }
}

/** Notes the document's elements once it is parsed, which is before any module script runs. */
export function noteServerElements(): void {
  document.addEventListener(
    "readystatechange",
    () => {
      window.serverElements = [...document.querySelectorAll("#root *")];
    },
    { once: true },
  );
}

/** React replaces the elements when hydration fails, and adopts them when it works. */
export function serverElementsKept(): boolean {
  return !!window.serverElements?.length && window.serverElements.every((element) => element.isConnected);
}

/** The text of each call link that is wholly on the screen, visible and not covered. */
export function callLinksOnScreen(): string[] {
  return [...document.querySelectorAll('a[href^="tel:"]')]
    .filter((link) => {
      const box = link.getClientRects()[0];
      if (!box || !link.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return false;
      const isLegible = box.width > 1 && box.height > 1;
      const fits = box.top > -1 && box.left > -1 && box.bottom < innerHeight + 1 && box.right < innerWidth + 1;
      const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
      return isLegible && fits && link.contains(onTop);
    })
    .map((link) => link.textContent ?? "");
}

export interface References {
  links: string[];
  images: string[];
}

/** Read from the server's HTML, since the app swaps a broken picture for a placeholder. */
export function references(html: string): References {
  const root = new DOMParser().parseFromString(html, "text/html");
  const [links = [], sources = [], icons = [], sets = []] = (
    [
      ["a[href]", "href"],
      ["img[src]", "src"],
      ['link[rel*="icon"]', "href"],
      ["[srcset]", "srcset"],
    ] as const
  ).map(([selector, name]) => [...root.querySelectorAll(selector)].map((tag) => tag.getAttribute(name) ?? ""));
  const candidates = sets.flatMap((set) => set.split(/(?<=\s[\d.]+[wx]),|,\s/));
  return { links, images: [...sources, ...icons, ...candidates.map((one) => one.trim().replace(/\s.*/s, ""))] };
}

/** What a fragment can name in this HTML. */
export function anchors(html: string): string[] {
  const root = new DOMParser().parseFromString(html, "text/html");
  return [...root.querySelectorAll("[id], a[name]")].flatMap((tag) => [tag.id, tag.getAttribute("name") ?? ""]);
}

/** In forced colours, the text that opts out of them and is then too like the background behind it. */
export function faintInOwnColour(): string[] {
  const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  return [...document.querySelectorAll("#root *")]
    .filter((element) => {
      const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
      if (!pen || !hasText || !(element instanceof HTMLElement) || !element.checkVisibility()) return false;
      const style = getComputedStyle(element);
      if (style.getPropertyValue("forced-color-adjust") !== "none") return false;
      const layers: string[] = [];
      for (let at: Element | null = element; at; at = at.parentElement) {
        layers.unshift(getComputedStyle(at).backgroundColor);
      }
      const [behind = 0, text = 0] = [["white", ...layers], [style.color]].map((colours) => {
        for (const colour of colours) {
          pen.fillStyle = colour;
          pen.fillRect(0, 0, 1, 1);
        }
        const [red = 0, green = 0, blue = 0] = [...pen.getImageData(0, 0, 1, 1).data].map((part) =>
          part <= 10 ? part / 3294.6 : ((part / 255 + 0.055) / 1.055) ** 2.4,
        );
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
      });
      return Math.max(behind / text, text / behind) < 3;
    })
    .map((element) => element.outerHTML.slice(0, 120));
}
