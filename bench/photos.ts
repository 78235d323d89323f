// Real photos, which the project does not hold. BENCH_PHOTO names one.

import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { kb, report } from "./report.ts";
import { BINARY, download, start } from "./servers.ts";

export const PHOTO = process.env.BENCH_PHOTO && resolve(process.env.INIT_CWD ?? "", process.env.BENCH_PHOTO);

/** The sole trader's starter, with that photo at the top of its home page and for each of its other pictures but the logo. */
export function writeWithPhotos(to: string, photo: string): void {
  execFileSync(BINARY, ["init", to, "--starter", "sole-trader"]);
  cpSync(photo, join(to, "images/photo.jpg"));
  for (const name of ["wording.toml", "pages/gallery.md"]) {
    const text = readFileSync(join(to, name), "utf8");
    writeFileSync(join(to, name), text.replace(/^image = .*/gm, 'image = "photo.jpg"'));
  }
}

export async function photo(folder: string): Promise<void> {
  if (!PHOTO) return report("A photo at 800 px", "not measured: set BENCH_PHOTO");
  writeWithPhotos(join(folder, "photos"), PHOTO);
  const site = await start((port) => [BINARY, "--listen", `127.0.0.1:${port}`, "--data", join(folder, "photos")], "/");
  const address = /(\/images\/photo[\w.-]+) 800w/.exec((await download(site.url)).body.toString())?.[1];
  if (!address) throw new Error("The home page has no photo 800 px wide.");
  report("A photo at 800 px", kb((await download(site.url + address)).body.length));
  await site.stop();
}
