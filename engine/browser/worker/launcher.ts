// The worker's side of the launcher: what to load, changes to packages, and storage.
import type { Folder } from "../../core/files.ts";
import { Refusal } from "../../core/refusal.ts";
import { ROUTES, type Launch, type SentFolder, type SentPackage } from "../../game/launcher-protocol.ts";
import type { ListedSave, Storage } from "../../game/saves/storage.ts";
import type { PackageSource } from "../../scripting/packages/package.ts";

function urlOf(route: string, name?: string): string {
  return `/${route}${name === undefined ? "" : `?${new URLSearchParams({ name })}`}`;
}

async function ask(route: string, name?: string, body?: BodyInit): Promise<Response> {
  const response = await fetch(urlOf(route, name), { method: body === undefined ? "GET" : "PUT", body }).catch(() => {
    throw new Refusal("The launcher does not answer. Start it again on the same port, and keep this page open.");
  });
  if (!response.ok) throw new Refusal(await response.text());
  return response;
}

/** The launcher and this worker are built together, so what it sends is not checked again. */
async function askJson<Answer>(route: string): Promise<Answer> {
  return (await (await ask(route)).json()) as Answer;
}

async function askBytes(route: string, name?: string): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await (await ask(route, name)).arrayBuffer());
}

export function received<Sent extends SentFolder>(sent: Sent): Omit<Sent, "files"> & Folder {
  const bytesOf = (base64: string) => Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return {
    ...sent,
    files: Object.fromEntries(Object.entries(sent.files).map(([path, base64]) => [path, bytesOf(base64)])),
  };
}

export const launcher = {
  launch: () => askJson<Launch>(ROUTES.launch),
  opening: () => askBytes(ROUTES.opening),

  /** Tells of each package that differs from the last one seen, also after the launcher has been restarted. */
  watch(known: readonly SentPackage[], onChange: (source: PackageSource) => void): void {
    const latest = new Map(known.map((sent) => [sent.location, JSON.stringify(sent)]));
    new EventSource(urlOf(ROUTES.changes)).onmessage = ({ data }: MessageEvent<string>) => {
      const sent = JSON.parse(data) as SentPackage;
      if (latest.get(sent.location) === data) return;
      latest.set(sent.location, data);
      onChange(received(sent));
    };
  },
};

export const launcherStorage: Storage = {
  listSaves: () => askJson<ListedSave[]>(ROUTES.saves),
  readSave: (name) => askBytes(ROUTES.saves, name),
  writeSave: async (name, bytes) => void (await ask(ROUTES.saves, name, bytes)),
  readProfile: () => askJson<Record<string, string>>(ROUTES.profile),
  writeProfile: async (packageId, data) => void (await ask(ROUTES.profile, packageId, data)),
};
