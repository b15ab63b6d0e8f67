// The launcher: serves the game, hands it its content and packages, watches those, and keeps its saves.
import { mkdirSync } from "node:fs";
import type { WebSocket } from "ws";
import { decodeText } from "../core/files.ts";
import { messageOf, Refusal } from "../core/refusal.ts";
import { type Change, type Launch, ROUTES, type SentPackage, type SaveOpening } from "../game/launcher-protocol.ts";
import type { Genesis } from "../kernel/base/beginnings.ts";
import { DiskStorage } from "./disk-storage.ts";
import { describeSystemError, displayPath, readFolder, WEB_FOLDER } from "./folders.ts";
import { CONTENT_FOLDER, type PackageChoice, packageFolders, readPackage, sendable, sendableFiles } from "./launch.ts";
import { type Call, serve, type Server } from "./server.ts";
import { ChangingWatch, watchFolders } from "./watcher.ts";

export interface LauncherSetup extends PackageChoice {
  readonly dataFolder: string;
  readonly port: number;
  readonly opening?: { readonly genesis: Genesis } | (SaveOpening & { readonly bytes: Uint8Array });
}

function nameIn({ query }: Call): string {
  const name = query.get("name");
  if (!name) throw new Refusal("Give a name.");
  return name;
}

/** The files that the game is made of, kept as they last stood on disk. */
class Stock {
  content = sendable(readFolder(CONTENT_FOLDER));
  /** By location. */
  readonly packages = new Map<string, SentPackage>();
  readonly listeners = new Set<WebSocket>();

  takeContent(): void {
    this.tell({ content: (this.content = sendable(readFolder(CONTENT_FOLDER))) });
  }

  take(sent: SentPackage): void {
    this.packages.set(sent.location, sent);
    this.tell({ package: sent });
  }

  takeInstalled(installed: readonly SentPackage[]): void {
    for (const { origin, location } of this.packages.values()) {
      if (origin !== "installed" || installed.some((each) => each.location === location)) continue;
      this.packages.delete(location);
      this.tell({ removed: location });
    }
    // One that a flag names too is that flag's.
    for (const sent of installed) if (this.packages.get(sent.location)?.origin !== "flag") this.take(sent);
  }

  listen(socket: WebSocket): void {
    this.listeners.add(socket.on("close", () => this.listeners.delete(socket)));
    this.tell({ content: this.content }, [socket]);
    for (const sent of this.packages.values()) this.tell({ package: sent }, [socket]);
  }

  private tell(change: Change, listeners: Iterable<WebSocket> = this.listeners): void {
    for (const listener of listeners) listener.send(JSON.stringify(change));
  }
}

function routesFor(setup: LauncherSetup, stock: Stock, storage: DiskStorage): Map<string, (call: Call) => unknown> {
  const { opening, isDevelopment = false, isSafeMode = false, language } = setup;
  let hasSaved = false;
  const launch = (): Launch => ({
    hasLauncher: true,
    content: stock.content,
    packages: [...stock.packages.values()],
    isDevelopment,
    isSafeMode,
    language,
    warnings: storage.sweepUnfinished(),
    // Once there is progress to lose, reloading the page offers to continue, and does not start over.
    opening: hasSaved
      ? undefined
      : opening &&
        ("genesis" in opening
          ? opening
          : { fileName: opening.fileName, dropsMissing: opening.dropsMissing, storytelling: opening.storytelling }),
  });
  const save = async (call: Call) => {
    const replaces = call.query.get("replaces");
    await storage.writeSave(nameIn(call), await call.body(), replaces === null ? undefined : Number(replaces));
    hasSaved = true;
  };
  const keepProfile = async (call: Call) => {
    const text = decodeText(await call.body(), "The profile");
    return storage.writeProfile(nameIn(call), text, call.query.get("replaces") ?? undefined);
  };
  let notices: Uint8Array | undefined;
  const sendNotices = ({ response }: Call) => {
    if (!notices) throw new Refusal("There are no notices until a world is open in the browser.");
    return response
      .writeHead(200, { "content-type": "application/atom+xml; charset=utf-8", "cache-control": "no-store" })
      .end(notices);
  };
  return new Map<string, (call: Call) => unknown>([
    [`GET /${ROUTES.notices}`, sendNotices],
    [`PUT /${ROUTES.notices}`, async (call) => void (notices = await call.body())],
    [`GET /${ROUTES.launch}`, launch],
    [`GET /${ROUTES.opening}`, () => opening && "bytes" in opening && opening.bytes],
    [`GET /${ROUTES.saves}`, (call) => (call.query.has("name") ? storage.readSave(nameIn(call)) : storage.listSaves())],
    [`PUT /${ROUTES.saves}`, save],
    [`DELETE /${ROUTES.saves}`, (call) => storage.removeSave(nameIn(call))],
    [`GET /${ROUTES.profile}`, async () => sendableFiles(await storage.readProfile())],
    [`PUT /${ROUTES.profile}`, keepProfile],
    [`PUT /${ROUTES.addons}`, async (call) => sendable(await storage.installAddon(await call.body(), nameIn(call)))],
    [`DELETE /${ROUTES.addons}`, (call) => storage.removeAddon(nameIn(call))],
  ]);
}

export async function startLauncher(setup: LauncherSetup): Promise<Server> {
  const storage = new DiskStorage(setup.dataFolder);
  const stock = new Stock();
  const readers = new Map<string, () => void>([
    ...packageFolders(setup).map((folder): [string, () => void] => [
      folder.path,
      () => stock.take(sendable(readPackage(folder))),
    ]),
    [storage.installed.path, () => stock.takeInstalled(storage.installed.readAll(console.error).map(sendable))],
    [CONTENT_FOLDER, () => stock.takeContent()],
  ]);
  for (const read of readers.values()) read();
  try {
    // Only a folder that exists can be watched.
    mkdirSync(storage.installed.path, { recursive: true });
  } catch (error) {
    throw new Refusal(`${displayPath(setup.dataFolder)} cannot hold saves: ${describeSystemError(error)}`);
  }

  const feed = { path: `/${ROUTES.changes}`, listen: (socket: WebSocket) => stock.listen(socket) };
  const server = await serve(WEB_FOLDER, routesFor(setup, stock, storage), feed, setup.port);
  const linked = new ChangingWatch(() => readAgain(storage.installed.path));
  function readAgain(path: string): void {
    const tell = (error: unknown) => console.error(messageOf(error));
    try {
      readers.get(path)?.();
      if (path === storage.installed.path) linked.keepTo(storage.installed.linkTargets()).catch(tell);
    } catch (error) {
      tell(error);
    }
  }
  const stopWatching = await watchFolders([...readers.keys()], readAgain);
  await linked.keepTo(storage.installed.linkTargets());
  async function close(): Promise<void> {
    await stopWatching();
    await linked.keepTo([]);
    await server.close();
  }
  return { url: server.url, close };
}
