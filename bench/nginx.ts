import { chmodSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { nginxTemporaryPaths } from "../scripts/local-servers.mjs";
import { need } from "../scripts/tools.mjs";
import { type Answer, CITY_PAGE, type Server, start } from "./servers.ts";

const SET_BY_NGINX = ["connection", "content-length", "content-type", "date", "etag"];

/** nginx at its best, sending the body and headers of `page` from a file. */
export function startNginx(folder: string, page: Answer): Promise<Server> {
  const nginx = need("nginx", "nginx-light");
  const [file, config] = [join(folder, "page"), join(folder, "nginx.conf")];
  // Started by root, its worker runs as another user.
  chmodSync(folder, 0o755);
  writeFileSync(file, page.body);
  const headers = Object.entries(page.headers).filter(([name]) => !SET_BY_NGINX.includes(name));
  return start((port) => {
    writeFileSync(
      config,
      `daemon off; worker_processes 1; pid ${folder}/nginx.pid; events {}
      http {
        access_log off; sendfile on; tcp_nopush on; open_file_cache max=16; keepalive_requests 100000000;
        ${nginxTemporaryPaths(folder)}
        server {
          listen 127.0.0.1:${port};
          location = ${CITY_PAGE} {
            alias ${file};
            default_type "${page.headers["content-type"]}";
            ${headers.map(([name, value]) => `add_header ${name} "${value}";`).join("\n")}
          }
        }
      }`,
    );
    return [nginx, "-e", "stderr", "-c", config];
  });
}
