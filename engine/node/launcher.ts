// The launcher: serves the game, hands it its content and packages, watches those, and keeps its saves.
import type { ServerResponse } from "node:http";
import { join } from "node:path";
import type { ContentPack } from "../catalog/load-catalog.ts";
import { decodeText, type Folder } from "../core/files.ts";
import { messageOf, Refusal } from "../core/refusal.ts";
import { ROUTES, type Launch, type SentPackage } from "../game/launcher-protocol.ts";
import type { Genesis } from "../generation/generate.ts";
import { DiskStorage } from "./disk-storage.ts";
import { GAME_ROOT } from "./folders.ts";
import { readPackage, type PackageFolder } from "./launch.ts";
import { serve, type Call, type Server } from "./server.ts";
import { watchPackages } from "./watcher.ts";

export interface LauncherSetup {
  readonly folders: readonly PackageFolder[];
  readonly packs: readonly ContentPack[];
  readonly isDevelopment: boolean;
  readonly dataFolder: string;
  readonly port: number;
  readonly opening?: { readonly genesis: Genesis } | { readonly fileName: string; readonly bytes: Uint8Array };
}

function sendable<Source extends Folder>(folder: Source): Omit<Source, "files"> & { files: Record<string, string> } {
  const files = Object.entries(folder.files).map(
    ([path, bytes]) => [path, Buffer.from(bytes).toString("base64")] as const,
  );
  return { ...folder, files: Object.fromEntries(files) };
}

function nameIn({ name }: Call): string {
  if (!name) throw new Refusal("Give a name.");
  return name;
}

export async function startLauncher({
  folders,
  packs,
  isDevelopment,
  dataFolder,
  port,
  opening,
}: LauncherSetup): Promise<Server> {
  const storage = new DiskStorage(dataFolder);
  const packages = new Map<PackageFolder, SentPackage>(
    folders.map((folder) => [folder, sendable(readPackage(folder))]),
  );
  const listeners = new Set<ServerResponse>();
  const tell = (listener: ServerResponse, sent: SentPackage) => listener.write(`data: ${JSON.stringify(sent)}\n\n`);
  let hasSaved = false;

  const launch = (): Launch => ({
    packs: packs.map((pack) => ({ ...pack, folder: sendable(pack.folder) })),
    packages: [...packages.values()],
    isDevelopment,
    // Once there is progress to lose, reloading the page offers to continue, and does not start over.
    opening: hasSaved ? undefined : opening && ("genesis" in opening ? opening : { fileName: opening.fileName }),
  });
  const listen = ({ response }: Call) => {
    response.writeHead(200, { "content-type": "text/event-stream", "cache-control": "no-store" });
    listeners.add(response.on("close", () => listeners.delete(response)));
    for (const sent of packages.values()) tell(response, sent);
    return response;
  };
  const save = async (call: Call) => {
    await storage.writeSave(nameIn(call), await call.body());
    hasSaved = true;
  };
  const routes = new Map<string, (call: Call) => unknown>([
    [`GET /${ROUTES.launch}`, launch],
    [`GET /${ROUTES.changes}`, listen],
    [`GET /${ROUTES.opening}`, () => opening && "bytes" in opening && opening.bytes],
    [`GET /${ROUTES.saves}`, ({ name }) => (name === undefined ? storage.listSaves() : storage.readSave(name))],
    [`PUT /${ROUTES.saves}`, save],
    [`GET /${ROUTES.profile}`, () => storage.readProfile()],
    [
      `PUT /${ROUTES.profile}`,
      async (call) => storage.writeProfile(nameIn(call), decodeText(await call.body(), "The profile")),
    ],
  ]);

  const server = await serve(join(GAME_ROOT, "dist", "web"), routes, port);
  const stopWatching = await watchPackages(folders, (folder) => {
    try {
      const sent = sendable(readPackage(folder));
      packages.set(folder, sent);
      for (const listener of listeners) tell(listener, sent);
    } catch (error) {
      console.error(messageOf(error));
    }
  });
  return { url: server.url, close: () => stopWatching().then(() => server.close()) };
}
