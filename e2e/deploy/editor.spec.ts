// The editor as the guide sets it up: its unit's command behind real Caddy, beside a replica.

import { randomBytes } from "node:crypto";
import { chownSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { freePorts } from "../../scripts/local-servers.mjs";
import { ROOT } from "../../scripts/tools.mjs";
import { BINARY, emptyFolder, execute, type Server, startServer } from "../support/binary.ts";
import { type Authority, startAuthority } from "./authority.ts";
import { type Program, shipped, startProgram } from "./programs.ts";
import { startCaddy } from "./proxies.ts";
import { ask } from "./visitor.ts";

test.skip(process.platform !== "linux", "The files are for Linux servers");
test.describe.configure({ mode: "serial" });

const [SITE, EDITOR] = ["https://locks.test", "https://edit.locks.test"];
const OWN_FOLDER = ".locksmith/editor";
const NOBODY = 65534;
const LARGE = 30_000_000;

let authority: Authority;
let caddy: Program;
let editor: Program;
let replica: Server;
let content: string;
let port: number;
let cookie: string;
const secrets: string[] = [];

/** Runs the unit's command where, as under systemd, only its `ReadWritePaths` and a /tmp of its own can be written. */
async function startUnit() {
  const changes = { "/srv/locksmith-site": content, "https://edit.example": EDITOR, 3100: port };
  const unit = shipped("locksmith-editor.service", changes);
  const setting = (name) => new RegExp(`^${name}=(.*)`, "m").exec(unit)?.[1];
  const writable = setting("ReadWritePaths");
  const sandbox = [
    ...["bwrap", "--ro-bind", "/", "/", "--dev", "/dev", "--unshare-pid", "--proc", "/proc", "--die-with-parent"],
    ...(setting("PrivateTmp") === "yes" ? ["--tmpfs", "/tmp"] : []),
    ...["--ro-bind", BINARY, BINARY, "--bind", writable, writable, "--chdir", "/"],
    ...["/bin/sh", "-c", `umask ${setting("UMask")} && exec "$@"`, "sh"],
  ];
  editor = await startProgram([...sandbox, BINARY, ...setting("ExecStart").split(" ").slice(1)], port);
  await expect.poll(editor.log).toContain(`${EDITOR}/_editor/?key=`);
}

const link = () => /https:\S+/.exec(editor.log())[0];

async function signIn() {
  const answer = await ask(authority, link());
  cookie = answer.headers["set-cookie"][0].split(";")[0];
  secrets.push(link().split("=")[1], cookie.split("=")[1]);
  return answer;
}

const send = (method, path, body?, headers = { cookie, origin: EDITOR }) =>
  ask(authority, `${EDITOR}/_editor/api/${path}`, {
    method,
    headers: { "content-type": "application/json", ...headers },
    body: Buffer.isBuffer(body) ? body : JSON.stringify(body),
  });

async function api(method, path, body?) {
  const answer = await send(method, path, body);
  expect(answer.status, `${path}: ${answer.body}`).toBe(200);
  return JSON.parse(answer.body.toString());
}

async function nameFirm(name) {
  const { file, value } = await api("GET", "document?file=site.toml");
  await api("POST", "edit", { edits: { [file]: [{ path: ["firm", "name"], before: value.firm.name, after: name }] } });
}

const publish = async () => api("POST", "publish", { revision: (await api("GET", "overview")).revision });
const publicPage = async () => (await ask(authority, SITE)).body.toString();
const publishedPaths = () =>
  ["", ...readdirSync(content, { recursive: true })]
    .filter((name) => !name.startsWith(OWN_FOLDER))
    .map((name) => join(content, name));

/** Runs the guide's block of commands that holds `words`. The test stands in for systemd. */
function followGuide(words, cwd, env = {}) {
  const blocks = readFileSync(join(ROOT, "docs/archive.md"), "utf8").split("```");
  const script = blocks
    .find((block) => block.startsWith("sh\n") && block.includes(words))
    .replace(/^(sh|systemctl .*)$/gm, "")
    .replaceAll("/srv/locksmith-site", content)
    .replaceAll("/var/backups", cwd)
    .replaceAll("locksmith-site check", '"$binary" check');
  return execute("sh", ["-ec", script], { cwd, env: { ...process.env, binary: BINARY, ...env } });
}

test.beforeAll(async () => {
  content = join(emptyFolder(), "site");
  await execute(BINARY, ["init", content, "--starter", "sole-trader"]);
  await execute("chmod", ["-R", "a+rX", content]);
  authority = await startAuthority();
  const [editorPort, ...replicas] = await freePorts(3);
  port = editorPort;
  const names = { site: "locks.test", alias: "www.locks.test", editor: { name: "edit.locks.test", port } };
  caddy = await startCaddy({ ...names, replicas, authority });
  replica = await startServer(["--data", content, "--watch"], `127.0.0.1:${replicas[0]}`);
  await startUnit();
  await expect(() => Promise.all([SITE, EDITOR].map((origin) => ask(authority, origin)))).toPass({ timeout: 60_000 });
});
test.afterAll(() => Promise.all([caddy, editor, replica, authority].map((program) => program?.stop())));

test("the link gives a Secure cookie, and only over HTTPS", async () => {
  const { status, headers } = await signIn();
  expect([status, headers.location]).toEqual([303, "/_editor/"]);
  expect(headers["set-cookie"][0]).toMatch(/; HttpOnly; SameSite=Lax; Secure$/);
  expect((await ask(authority, `${EDITOR}/_editor/`, { headers: { cookie } })).status).toBe(200);
  const plain = await ask(authority, link().replace("https:", "http:"));
  expect([plain.status, plain.headers["set-cookie"]]).toEqual([308, undefined]);
});

test("no cookie or another origin is refused, and the public name has no editor", async () => {
  for (const path of ["/", "/_editor/", "/_editor/api/overview"]) {
    expect((await ask(authority, EDITOR + path)).status, path).toBe(401);
  }
  expect((await send("POST", "revoke", {}, { origin: EDITOR })).status).toBe(401);
  for (const origin of [SITE, EDITOR.replace("https:", "http:")]) {
    expect((await send("POST", "revoke", {}, { cookie, origin })).status, origin).toBe(403);
  }
  const headers = { cookie, origin: SITE };
  for (const path of ["/_editor", "/_editor/api/overview", `/${OWN_FOLDER}/access.json`]) {
    expect((await ask(authority, SITE + path, { headers })).status, path).toBe(404);
  }
  expect((await ask(authority, `${SITE}/_editor/api/publish`, { method: "POST", headers })).status).toBe(405);
});

test("an edit and a large upload reach the public site, in files that any user can read", async () => {
  await nameFirm("Wren Locks");
  const bytes = Buffer.concat([Buffer.from("%PDF-1.7\n"), randomBytes(LARGE)]);
  const { name } = await api("POST", "upload?to=files&name=terms.pdf", bytes);
  expect(await publicPage()).not.toContain("Wren Locks");

  await publish();
  await expect.poll(publicPage).toContain("Wren Locks");
  expect((await ask(authority, `${SITE}/files/${name}`)).body.equals(bytes)).toBe(true);
  expect(publishedPaths().filter((path) => !(statSync(path).mode & 0o004))).toEqual([]);
  // This needs somewhere for temporary files.
  const { id } = await api("POST", "pack/backup", {});
  expect((await send("GET", `download?id=${id}`)).status).toBe(200);
});

test("the guide's copy, publish, backup and restore leave the key, draft and history where they are", async () => {
  const work = emptyFolder();
  await nameFirm("Unpublished Locks");
  const history = await api("GET", "history");
  expect(history).toHaveLength(1);
  const key = readFileSync(join(content, OWN_FOLDER, "access.json"), "utf8");
  // Only root can give the folder away, so that new files differ from it.
  if (process.getuid() === 0) chownSync(content, 0, NOBODY);

  async function expectEditorUnharmed() {
    const ownerOf = (path) => `${statSync(path).uid}:${statSync(path).gid}`;
    const isAmiss = (path) => ownerOf(path) !== ownerOf(content) || (statSync(path).mode & 0o204) !== 0o204;
    expect(publishedPaths().filter(isAmiss)).toEqual([]);
    expect(readFileSync(join(content, OWN_FOLDER, "access.json"), "utf8")).toBe(key);
    expect(statSync(join(content, OWN_FOLDER)).mode & 0o077).toBe(0);
    expect((await api("GET", "overview")).firm).toBe("Unpublished Locks");
    expect(await api("GET", "history")).toEqual(history);
  }

  await followGuide("tar -czf", work);
  const backup = join(work, readdirSync(work)[0]);
  const { stdout: packed } = await execute("tar", ["-tf", backup]);
  expect([packed.includes("site.toml"), packed.includes(OWN_FOLDER)]).toEqual([true, false]);

  await followGuide("/srv/locksmith-site/ my-site/", work);
  const copy = join(work, "my-site");
  expect(existsSync(join(copy, OWN_FOLDER))).toBe(false);
  // The copy has since had an editor of its own, and gained a private, read-only file.
  mkdirSync(join(copy, OWN_FOLDER));
  writeFileSync(join(copy, OWN_FOLDER, "access.json"), "{}");
  writeFileSync(join(copy, "files/hours.txt"), "Open", { mode: 0o400 });
  await followGuide("--data my-site", work);
  expect(existsSync(join(content, "files/hours.txt"))).toBe(true);
  await expectEditorUnharmed();

  await followGuide("restored=", work, { backup });
  expect(existsSync(join(content, "files/hours.txt"))).toBe(false);
  await expectEditorUnharmed();
});

test("the link outlasts a restart, until the guide's steps revoke it", async () => {
  const first = link();
  await editor.stop();
  await startUnit();
  expect([link(), (await send("GET", "overview")).status]).toEqual([first, 200]);

  await followGuide("access.json", content);
  await editor.stop();
  await startUnit();
  expect([(await ask(authority, first)).status, (await send("GET", "overview")).status]).toEqual([401, 401]);
  await signIn();
  expect((await api("GET", "overview")).firm).toBe("Unpublished Locks");
});

test("Caddy logs no key or cookie, even when the editor is down, and the editor prints its link once", async () => {
  await editor.stop();
  const { status, body } = await ask(authority, link(), { headers: { cookie } });
  expect([status, body.toString()]).toEqual([502, expect.stringContaining("Try again")]);
  // Caddy has written all that it will once it has stopped.
  await caddy.stop();
  const logs = caddy.log() + editor.log().replace(link(), "");
  expect(secrets.filter((secret) => logs.includes(secret))).toEqual([]);
});
