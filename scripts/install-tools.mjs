// Installs Chromium and, given `--slow`, the other programs that `npm run test:slow` needs.

import { findFirefox, needAll, needFont, needHeadlessChromium } from "./tools.mjs";

await needHeadlessChromium();
needFont();
if (process.argv.includes("--slow")) {
  needAll({
    // For the Nu HTML checker.
    java: "default-jre-headless",
    // For the tests of publishing to a running site.
    git: "git",
    rsync: "rsync",
    // For the test of the editor's downloads.
    unzip: "unzip",
    // For WebKit, and the tests of the archive and the files in deploy/.
    ...(process.platform === "linux" && {
      bwrap: "bubblewrap",
      caddy: "caddy",
      certbot: "certbot",
      curl: "curl",
      nginx: "nginx-light",
      openssl: "openssl",
      patchelf: "patchelf",
      pebble: "pebble",
      readelf: "binutils",
      "systemd-analyze": "systemd",
      WebKitWebDriver: "webkit2gtk-driver",
      Xvfb: "xvfb",
    }),
    ...(!findFirefox() && { "firefox-esr": "firefox-esr" }),
  });
}
