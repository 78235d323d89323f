// Keeps the open documents and the overview in step with the server.

import type { Document, Fields, Json } from "../generated.ts";
import { getAt, type Path, setAt } from "../paths.ts";
import { merge } from "./merge.ts";
import { messageOf, NO_CONNECTION, Refused, request, UNREACHED } from "./request.ts";
import { type OpenDocument, state, update } from "./state.ts";
import { offerLeftBehind, storeUnsent } from "./storage.ts";

const PAUSE_MS = 150;
const RETRY_MS = 2000;
/** A poor signal can hold a request open for minutes, and later ones wait behind it. */
const WITH_TIMEOUT = { timeoutMs: 30_000 };

/** How many components show each file. */
const watchers = new Map<string, number>();
const pauses = new Map<string, number>();
const saves = new Map<string, Promise<void>>();

function put(document: OpenDocument): void {
  update({ documents: { ...state.documents, [document.base.file]: document } });
  storeUnsent(document);
}

function change(file: string, to: (document: OpenDocument) => Partial<OpenDocument>): void {
  const document = state.documents[file];
  if (document) put({ ...document, ...to(document) });
}

export function edit(file: string, path: Path, json: Json | undefined): void {
  change(file, ({ value }) => ({ value: setAt(value, path, json) ?? {}, isUnsent: true, refusal: undefined }));
  // Later keys do not put it off, so the preview keeps up with steady typing.
  if (pauses.has(file)) return;
  const send = (): void => {
    pauses.delete(file);
    void save(file);
  };
  pauses.set(file, window.setTimeout(send, PAUSE_MS));
}

/** One request at a time for each file. It never fails: what went wrong is in the state. */
function save(file: string): Promise<void> {
  const saving = saves.get(file) ?? sendAll(file).finally(() => saves.delete(file));
  saves.set(file, saving);
  return saving;
}

async function sendAll(file: string): Promise<void> {
  for (let open = state.documents[file]; open?.isUnsent && !open.theirs; open = state.documents[file]) {
    // A value that had no answer goes again as it was, so that we know it if the server has it already.
    const sent = open.sent ?? open.value;
    change(file, () => ({ sent }));
    try {
      const body = { file, version: open.base.version, value: sent };
      const base = await request("put", "document", body, WITH_TIMEOUT);
      change(file, ({ value }) => ({ base, sent: undefined, refusal: undefined, isUnsent: value !== sent }));
      void fetchOverview();
      takeLeftBehind();
    } catch (error) {
      const { theirs, status }: Partial<Refused> = error instanceof Refused ? error : {};
      if (status === UNREACHED || status === 401) return;
      if (theirs) change(file, (document) => rebase(document, sent, theirs));
      else change(file, ({ value }) => ({ sent: undefined, refusal: value === sent ? messageOf(error) : undefined }));
      if (state.documents[file]?.refusal) return;
    }
  }
}

function rebase({ base, value }: OpenDocument, sent: Fields, theirs: Document): Partial<OpenDocument> {
  const withSent = merge(base.value, sent, theirs.value);
  const joined = withSent.clashes.length ? merge(base.value, value, theirs.value) : merge(sent, value, withSent.value);
  const wasDeleted = theirs.version === null;
  if (joined.clashes.length || wasDeleted) return { theirs, sent: undefined };
  return { base: theirs, value: joined.value, sent: undefined };
}

/** Ends a clash: the fields at `yielded` take the other version, and the rest keep the owner's. */
export async function settle(file: string, yielded: Path[]): Promise<void> {
  change(file, ({ base, value, theirs = base }) => {
    const settled = { base: theirs, theirs: undefined };
    if (theirs.version === null) return yielded.length ? { ...settled, value: {}, isUnsent: false } : settled;
    const joined = merge(base.value, value, theirs.value).value;
    return { ...settled, value: yielded.reduce((all, path) => setAt(all, path, getAt(theirs.value, path)), joined) };
  });
  await save(file);
}

/** Gives up an edit that the server will not take. */
export function abandon(file: string): void {
  change(file, ({ base }) => ({ value: base.value, isUnsent: false, refusal: undefined }));
}

function takeLeftBehind(): void {
  offerLeftBehind((document) => {
    if (state.documents[document.base.file]?.isUnsent) return false;
    put(document);
    return true;
  });
}

async function saveAll(): Promise<void> {
  await Promise.all(Object.keys(state.documents).map(save));
}

/** Sends every edit now, and fails if one is left. */
export async function flush(): Promise<void> {
  await saveAll();
  const left = Object.values(state.documents).find(({ isUnsent }) => isUnsent);
  if (left?.theirs) throw new Refused(409, "Something was changed in two places. Choose which version to keep first.");
  if (left) throw new Refused(UNREACHED, left.refusal ?? NO_CONNECTION);
}

async function load(file: string): Promise<void> {
  const before = state.documents[file];
  if (before?.isUnsent) return;
  try {
    const base = await request("get", "document", { file }, WITH_TIMEOUT);
    // An edit made meanwhile is newer than this answer. With no change, the text stays as it was typed.
    const isNews = state.documents[file] === before && base.version !== before?.base.version;
    if (isNews) put({ base, value: base.value, isUnsent: false });
    if (state.unopened[file]) update({ unopened: { ...state.unopened, [file]: undefined } });
  } catch (error) {
    if (!before) update({ unopened: { ...state.unopened, [file]: messageOf(error) } });
  }
}

/** Keeps a file up to date until the function that it returns is called. */
export function watch(file: string): () => void {
  if (!watchers.has(file)) void load(file);
  watchers.set(file, (watchers.get(file) ?? 0) + 1);
  return () => {
    const others = (watchers.get(file) ?? 1) - 1;
    if (others) watchers.set(file, others);
    else watchers.delete(file);
    if (!others && state.unopened[file]) update({ unopened: { ...state.unopened, [file]: undefined } });
  };
}

let latestOverview = Promise.resolve();
let isOverviewQueued = false;

/** One at a time, and those asked for meanwhile share the next. */
function fetchOverview(): Promise<void> {
  if (isOverviewQueued) return latestOverview;
  isOverviewQueued = true;
  latestOverview = latestOverview.then(async () => {
    isOverviewQueued = false;
    try {
      const [overview, schemas] = await Promise.all([
        request("get", "overview", {}, WITH_TIMEOUT),
        state.schemas ?? request("get", "schemas", {}),
      ]);
      update({ overview, schemas, failure: undefined });
    } catch (error) {
      update({ failure: messageOf(error) });
    }
  });
  return latestOverview;
}

export async function refresh(): Promise<void> {
  await Promise.all([fetchOverview(), ...Array.from(watchers.keys(), load)]);
  // The rest may be out of date, but with no connection they are all that the owner has to work on.
  if (state.connection === "lost") return;
  const inUse = Object.entries(state.documents).filter(([file, { isUnsent }]) => isUnsent || watchers.has(file));
  update({ documents: Object.fromEntries(inUse) });
}

export async function catchUp(): Promise<void> {
  await saveAll();
  await refresh();
}

export function start(): void {
  const whenSeen = (): void => {
    void (document.hidden ? saveAll() : catchUp());
  };
  for (const event of ["focus", "online", "visibilitychange"]) addEventListener(event, whenSeen);
  addEventListener("beforeunload", (event) => {
    if (state.isStorageFull && Object.values(state.documents).some(({ isUnsent }) => isUnsent)) event.preventDefault();
  });
  const retry = async (): Promise<void> => {
    const isWaiting = Object.values(state.documents).some(({ sent }) => sent);
    if (state.connection === "lost") await catchUp();
    else if (state.connection === "good" && isWaiting) await saveAll();
    setTimeout(retry, RETRY_MS);
  };
  takeLeftBehind();
  void catchUp().then(retry);
}
