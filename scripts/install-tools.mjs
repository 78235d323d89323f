// Installs the programs that the browser tests need.

import { findFirefox, needAll, needChromium, needFont } from "./tools.mjs";

await needChromium();
needFont();
needAll({
  // For the Nu HTML checker.
  java: "default-jre-headless",
  // For the tests of publishing to a running site.
  git: "git",
  rsync: "rsync",
  // For the tests of the editor's uploads and downloads.
  zip: "zip",
  unzip: "unzip",
  // For the tests of the archive and the files in deploy/.
  nginx: "nginx-light",
  openssl: "openssl",
  ...(process.platform === "linux" && {
    bwrap: "bubblewrap",
    caddy: "caddy",
    certbot: "certbot",
    curl: "curl",
    patchelf: "patchelf",
    pebble: "pebble",
    readelf: "binutils",
    "systemd-analyze": "systemd",
    WebKitWebDriver: "webkit2gtk-driver",
    Xvfb: "xvfb",
  }),
  ...(!findFirefox() && { "firefox-esr": "firefox-esr" }),
});
