// Pebble, a small certificate authority, with a name server of its own that puts every name on loopback.

import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { get } from "node:https";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { freePorts } from "../../scripts/local-servers.mjs";
import { emptyFolder, execute } from "../support/binary.ts";
import { startProgram } from "./programs.ts";

export interface Authority {
  directory: string;
  /** The file that a client trusts in order to reach `directory`. */
  certificate: string;
  /** What a visitor trusts: the root of the certificates that it issues. */
  root: string;
  /** Where it sends its challenges, in place of 80 and 443. */
  httpPort: number;
  httpsPort: number;
  stop(): Promise<void>;
}

export async function startAuthority(): Promise<Authority> {
  const folder = emptyFolder();
  const [certificate, privateKey, config] = ["cert.pem", "key.pem", "pebble.json"].map((name) => join(folder, name));
  const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=pebble -addext subjectAltName=IP:127.0.0.1";
  await execute("openssl", [...request.split(" "), "-keyout", privateKey, "-out", certificate]);
  const [acme, management, dns, dnsManagement, httpPort, httpsPort] = await freePorts(6);
  const addresses = { listenAddress: `127.0.0.1:${acme}`, managementListenAddress: `127.0.0.1:${management}` };
  const settings = { ...addresses, certificate, privateKey, httpPort, tlsPort: httpsPort };
  writeFileSync(config, JSON.stringify({ pebble: settings }));

  const onlyNames = ["-http01=", "-https01=", "-tlsalpn01=", "-defaultIPv6=", `-management=127.0.0.1:${dnsManagement}`];
  const names = await startProgram(["pebble-challtestsrv", `-dns01=127.0.0.1:${dns}`, ...onlyNames], dns);
  // By default Pebble delays and refuses at random, to try its clients.
  const steady = { PEBBLE_VA_NOSLEEP: "1", PEBBLE_WFE_NONCEREJECT: "0" };
  const pebble = await startProgram(
    ["pebble", "-config", config, "-dnsserver", `127.0.0.1:${dns}`],
    management,
    steady,
  );
  const [root] = await once(
    get(`https://127.0.0.1:${management}/roots/0`, { ca: readFileSync(certificate) }),
    "response",
  );
  return {
    directory: `https://127.0.0.1:${acme}/dir`,
    certificate,
    root: await text(root),
    httpPort,
    httpsPort,
    async stop() {
      await Promise.all([pebble.stop(), names.stop()]);
    },
  };
}
