// What the benchmarks and the deployment test both need to start servers on this machine.

import { once } from "node:events";
import { createServer } from "node:net";

/**
 * Held open together, so that no two are the same.
 * @param {number} count
 */
export async function freePorts(count) {
  const probes = Array.from({ length: count }, () => createServer().listen(0, "127.0.0.1"));
  await Promise.all(probes.map((probe) => once(probe, "listening")));
  const ports = probes.map((probe) => /** @type {import("node:net").AddressInfo} */ (probe.address()).port);
  await Promise.all(probes.map((probe) => once(probe.close(), "close")));
  return ports;
}

/**
 * Settings that keep nginx's working files in `folder`, so that it runs without root.
 * @param {string} folder
 */
export function nginxTemporaryPaths(folder) {
  const uses = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  return uses.map((use) => `${use}_temp_path ${folder}/${use};`).join(" ");
}
