import type { Page } from "@playwright/test";

/** Written in the photo's GPS block, so that a test can look for it in any copy. */
export const WHEREABOUTS = "Outside the customer's house";

/** A little-endian TIFF directory. Each entry is its tag, type, count, and value or offset. */
function directory(entries: [number, number, number, number][]): Buffer {
  const bytes = Buffer.alloc(6 + 12 * entries.length);
  bytes.writeUInt16LE(entries.length);
  entries.forEach(([tag, type, count, value], index) => {
    bytes.writeUInt16LE(tag, 2 + 12 * index);
    bytes.writeUInt16LE(type, 4 + 12 * index);
    bytes.writeUInt32LE(count, 6 + 12 * index);
    bytes.writeUInt32LE(value, 10 + 12 * index);
  });
  return bytes;
}

/** 54° north, as three fractions. */
export const LATITUDE = Buffer.from(new Uint32Array([54, 1, 7, 1, 4242, 100]).buffer);

/** A JPEG of a red door, with a location in it, as a phone takes one. */
export async function photoWithLocation(page: Page): Promise<Buffer> {
  const drawn = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 1200, height: 900 });
    const pen = canvas.getContext("2d");
    for (const [colour, ...box] of [
      ["#d9cdb4", 0, 0, 1200, 900],
      ["#9c2a20", 400, 100, 400, 800],
      ["#e0b040", 730, 500, 30, 70],
    ]) {
      pen.fillStyle = colour;
      pen.fillRect(...box);
    }
    return canvas.toDataURL("image/jpeg").split(",")[1];
  });
  const [gpsAt, valuesAt] = [26, 68];
  const exif = Buffer.concat([
    Buffer.from("Exif\0\0II*\0\x08\0\0\0", "latin1"),
    directory([[0x8825, 4, 1, gpsAt]]),
    directory([
      [0x01, 2, 2, "N".charCodeAt(0)],
      [0x02, 5, 3, valuesAt],
      [0x1c, 7, WHEREABOUTS.length, valuesAt + LATITUDE.length],
    ]),
    LATITUDE,
    Buffer.from(WHEREABOUTS),
  ]);
  const jpeg = Buffer.from(drawn, "base64");
  return Buffer.concat([jpeg.subarray(0, 2), Buffer.from([0xff, 0xe1, 0, exif.length + 2]), exif, jpeg.subarray(2)]);
}
