// The browser's side of the launcher: what to load, changes to packages, and storage.
import { engineSays } from "../core/engine-words.ts";
import type { Folder } from "../core/files.ts";
import { Refusal } from "../core/refusal.ts";
import {
  type Change,
  type Launch,
  NAME_TAKEN_STATUS,
  ROUTES,
  type SentFiles,
  type SentFolder,
} from "../game/launcher-protocol.ts";
import { type ListedSave, NameTaken, type Storage } from "../game/saves/storage.ts";

const MILLISECONDS_BEFORE_RECONNECTING = 2000;

/** The scripts lie one folder below the page, wherever a host has put that. */
const SCRIPT = import.meta.url;

type Query = Readonly<Record<string, string>>;

function urlOf(route: string, query?: Query): URL {
  return Object.assign(new URL(`../${route}`, SCRIPT), { search: String(new URLSearchParams(query)) });
}

async function ask(method: string, route: string, query?: Query, sent?: BlobPart): Promise<Response> {
  // Bare bytes are copied on this thread, and again for a debugger, which holds up a large world for seconds.
  const body = sent === undefined ? undefined : new Blob([sent]);
  const response = await fetch(urlOf(route, query), { method, body, cache: "no-cache" }).catch(() => {
    throw new Refusal(engineSays("storage.no_launcher"));
  });
  if (response.status === NAME_TAKEN_STATUS) throw new NameTaken(await response.text());
  if (!response.ok) throw new Refusal(await response.text());
  return response;
}

/** The launcher and the page are built together, so what it sends is not checked again. */
async function jsonOf<Answer>(asked: Promise<Response>): Promise<Answer> {
  return (await (await asked).json()) as Answer;
}

async function askBytes(route: string, query?: Query): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await (await ask("GET", route, query)).arrayBuffer());
}

function receivedFiles(files: SentFiles): [string, Uint8Array][] {
  return Object.entries(files).map(([path, base64]) => [
    path,
    Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)),
  ]);
}

export function received<Sent extends SentFolder>(sent: Sent): Omit<Sent, "files"> & Folder {
  return { ...sent, files: Object.fromEntries(receivedFiles(sent.files)) };
}

export const launcher = {
  launch: () => jsonOf<Launch>(ask("GET", ROUTES.launch)),
  opening: () => askBytes(ROUTES.opening),
  postNotices: (feed: string) => ask("PUT", ROUTES.notices, undefined, feed),

  /** Tells of each thing that differs from the last one seen, also after the launcher has been restarted. */
  watch({ content, packages }: Launch, onChange: (change: Change) => void): void {
    const locationOf = (change: Change) =>
      "removed" in change ? change.removed : ("content" in change ? change.content : change.package).location;
    const known: Change[] = [{ content }, ...packages.map((sent) => ({ package: sent }))];
    const latest = new Map(known.map((change) => [locationOf(change), JSON.stringify(change)]));
    const address = urlOf(ROUTES.changes).href.replace(/^http/, "ws");
    const listen = () => {
      const socket = new WebSocket(address);
      socket.onclose = () => setTimeout(listen, MILLISECONDS_BEFORE_RECONNECTING);
      socket.onmessage = ({ data }: MessageEvent<string>) => {
        const change = JSON.parse(data) as Change;
        if (latest.get(locationOf(change)) === data) return;
        latest.set(locationOf(change), data);
        onChange(change);
      };
    };
    listen();
  },
};

export const launcherStorage: Storage = {
  listSaves: () => jsonOf<ListedSave[]>(ask("GET", ROUTES.saves)),
  readSave: (name) => askBytes(ROUTES.saves, { name }),
  writeSave: async (name, bytes, replaces) =>
    void (await ask(
      "PUT",
      ROUTES.saves,
      { name, ...(replaces !== undefined && { replaces: String(replaces) }) },
      bytes,
    )),
  removeSave: async (name) => void (await ask("DELETE", ROUTES.saves, { name })),
  readProfile: async () => new Map(receivedFiles(await jsonOf<SentFiles>(ask("GET", ROUTES.profile)))),
  writeProfile: (name, data, replaces) =>
    jsonOf<boolean>(ask("PUT", ROUTES.profile, { name, ...(replaces !== undefined && { replaces }) }, data)),
  installAddon: async (zip, name) => received(await jsonOf<SentFolder>(ask("PUT", ROUTES.addons, { name }, zip))),
  removeAddon: async (name) => void (await ask("DELETE", ROUTES.addons, { name })),
};
